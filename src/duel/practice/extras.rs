//! What Practice adds to the duel's countdown and final screen.

use super::app::PracticeContext;
use crate::browser::dom::Field;
use crate::duel::screens::Sharing;
use crate::room::seats::seats;
use crate::ui;
use dioxus::prelude::*;
use duelz_client::duel::View;
use duelz_client::error::ClientError;
use duelz_rules::duel::bot::Level;
use duelz_rules::duel::practice::Rival;
use duelz_rules::name::Name;
use duelz_rules::round::Phase;
use duelz_rules::text::LineError;

const NAME: Field = Field("name");

pub fn extras(view: &View) -> Element {
    let context: PracticeContext = consume_context();
    let (rival, is_final) = (context.run.rival(), view.phase == Phase::Final);
    let other_rival = match rival {
        Rival::Nobody => Some(t!(duel.play_a_bot)),
        Rival::Bot(_) if is_final => Some(t!(practice.change_level)),
        _ => None,
    };
    rsx! {
        if is_final && rival == Rival::Answer {
            Sharing { is_answer: false }
        } else if is_final && rival != Rival::Onlooker {
            SharingByName { is_answer: rival == Rival::Friend }
        }
        if is_final && rival == Rival::Nobody {
            p { class: "hint", "data-testid": "bots-totals",
                {usual_totals(context)}
            }
        }
        if let Some(label) = other_rival {
            div { class: "row",
                button { class: "quiet", onclick: move |_| context.choose_level(false), "{label}" }
                button { class: "quiet", onclick: move |_| context.choose_level(true), {t!(duel.options)} }
            }
        }
        if matches!(rival, Rival::Friend | Rival::Answer | Rival::Onlooker) {
            p { class: "hint", {t!(practice.not_refereed)} }
        }
        if !is_final {
            {context.invitation.note()}
        }
    }
}

fn usual_totals(context: PracticeContext) -> String {
    let [easy, medium, hard] = Level::ALL.map(|bot| context.run.usual_total(bot));
    t!(practice.bots_totals, easy, medium, hard)
}

/// The link is ready with no name, and takes one as it is typed.
#[component]
fn SharingByName(is_answer: bool) -> Element {
    let mut name = use_signal(|| seats().last_name());
    let mut is_too_long = use_signal(|| false);
    use_effect(move || NAME.set_text(&name.peek()));
    let on_input = move |_| {
        let typed = Name::parse(&NAME.text());
        is_too_long.set(typed == Err(LineError::TooLong));
        if let Ok(typed) = &typed {
            seats().remember_name(typed.as_str());
        }
        if !is_too_long() {
            name.set(typed.as_ref().map_or("", Name::as_str).to_owned());
        }
    };
    rsx! {
        Sharing { is_answer, name: name(),
            div { class: "entry",
                label { r#for: NAME.0, {t!(common.your_name)} }
                input { id: NAME.0, dir: "auto", autocomplete: "nickname", spellcheck: "false", oninput: on_input }
                if is_too_long() {
                    {ui::error(&ClientError::from_name_error(LineError::TooLong))}
                }
            }
        }
    }
}
