//! The editor and the Python runner, which are JavaScript libraries. See `tools/`.

use duelz_rules::leet99::judge::{Report, TIME_LIMIT};
use wasm_bindgen::prelude::*;
use web_sys::js_sys::Error;

#[wasm_bindgen(js_namespace = duelzTools)]
extern "C" {
    #[wasm_bindgen(js_name = openEditor)]
    fn open_editor_in(parent: &web_sys::Element, code: &str, label: &str, on_change: &JsValue);

    #[wasm_bindgen(js_name = setVim)]
    pub fn set_vim(is_on: bool);

    #[wasm_bindgen(js_name = pressVimKey)]
    pub fn press_vim_key(key: &str);

    #[wasm_bindgen(js_name = typeInEditor)]
    pub fn type_in_editor(key: &str);

    #[wasm_bindgen(js_name = loadPython, catch)]
    async fn load(on_progress: &JsValue) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(js_name = runPython, catch)]
    async fn run(job: &str, limit_ms: u32, on_news: &JsValue) -> Result<JsValue, JsValue>;
}

fn message(error: JsValue) -> String {
    error.dyn_into::<Error>().map(|error| error.message().into()).unwrap_or_default()
}

pub fn open_editor(parent: &web_sys::Element, code: &str, on_change: impl FnMut(String) + 'static) {
    open_editor_in(parent, code, t!(editor.your_code), &Closure::<dyn FnMut(String)>::new(on_change).into_js_value());
}

pub async fn load_python(on_progress: impl FnMut(u32) + 'static) -> Result<(), String> {
    load(&Closure::<dyn FnMut(u32)>::new(on_progress).into_js_value()).await.map(drop).map_err(message)
}

/// `on_wait` hears whether the job is waiting for an interpreter to start. An error means that none would.
pub async fn run_python(job: &str, mut on_wait: impl FnMut(bool) + 'static) -> Result<Report, String> {
    let on_news = Closure::<dyn FnMut(String)>::new(move |news: String| on_wait(news == "waiting")).into_js_value();
    let report = run(job, TIME_LIMIT as u32, &on_news).await;
    Ok(Report::parse(&report.map_err(message)?.as_string().unwrap_or_default()))
}
