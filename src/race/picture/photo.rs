//! From a player's file to a square JPEG. It is always drawn anew, so no metadata survives.

use crate::browser::{await_promise, document, window};
use duelz_rules::race::picture::{self, MAX_STORED_BYTES, PictureError, SIDE};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::js_sys::{Promise, Reflect, Uint8Array};
use web_sys::{Blob, CanvasRenderingContext2d, HtmlCanvasElement, HtmlImageElement, ImageBitmap, Url};

/// Enough to get past a camera's metadata to the picture's size.
const HEADER_BYTES: i32 = 512 << 10;
/// Of a panorama. It keeps the canvas far below what an iPhone allows.
const MAX_STRIP: u32 = 8 * SIDE;
/// Under transparent parts. Both black and white show on it.
const BACKDROP: &str = "#7f8c9d";
const QUALITIES: [f64; 3] = [0.86, 0.7, 0.45];

/// Upright, and no larger than the square needs.
#[derive(PartialEq)]
pub struct Photo(HtmlCanvasElement);

impl Drop for Photo {
    /// Safari keeps a canvas's memory long after the canvas is gone.
    fn drop(&mut self) {
        self.0.set_width(0);
    }
}

async fn bytes_of(blob: &Blob) -> Option<Vec<u8>> {
    Some(Uint8Array::new(&await_promise(blob.array_buffer().into()).await?).to_vec())
}

fn new_canvas(width: u32, height: u32) -> Option<HtmlCanvasElement> {
    let canvas: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
    canvas.set_width(width);
    canvas.set_height(height);
    Some(canvas)
}

fn smooth_context(canvas: &HtmlCanvasElement) -> Option<CanvasRenderingContext2d> {
    let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    let _ = Reflect::set(&context, &"imageSmoothingQuality".into(), &"high".into());
    Some(context)
}

/// An image element, unlike a bitmap, lets the browser decode straight to the size that is drawn.
/// It applies the EXIF orientation too, so nothing else may.
async fn load(file: &Blob) -> Option<HtmlImageElement> {
    let (image, url) = (HtmlImageElement::new().ok()?, Url::create_object_url_with_blob(file).ok()?);
    let loading = Promise::new(&mut |resolve, reject| {
        image.set_onload(Some(&resolve));
        image.set_onerror(Some(&reject));
    });
    image.set_src(&url);
    let loaded = await_promise(loading.into()).await;
    let _ = Url::revoke_object_url(&url);
    loaded.map(|_| image)
}

/// The middle of the image, scaled to that size and cut to the longest strip that is kept.
fn shrunk(image: &HtmlImageElement, width: u32, height: u32) -> Option<Photo> {
    let photo = Photo(new_canvas(width.min(MAX_STRIP), height.min(MAX_STRIP))?);
    let margin = |kept: u32, whole: u32| -f64::from((whole - kept) / 2);
    let (left, top) = (margin(photo.0.width(), width), margin(photo.0.height(), height));
    let context = smooth_context(&photo.0)?;
    context.draw_image_with_html_image_element_and_dw_and_dh(image, left, top, width.into(), height.into()).ok()?;
    Some(photo)
}

async fn decodes_whole(file: &Blob) -> Option<()> {
    let bitmap = await_promise(window().create_image_bitmap_with_blob(file).ok()?.into()).await?;
    bitmap.unchecked_into::<ImageBitmap>().close();
    Some(())
}

impl Photo {
    pub async fn read(file: &Blob) -> Result<Self, PictureError> {
        let start = file.slice_with_i32_and_i32(0, HEADER_BYTES).map_err(|_| PictureError::Damaged)?;
        let start = bytes_of(&start).await.ok_or(PictureError::Damaged)?;
        picture::check_file(file.size() as u64, &start)?;
        // A browser opens an SVG only under its own type, and nothing else under that one. As an image,
        // an SVG runs no script and fetches nothing.
        let is_svg = picture::is_svg(&start);
        let kind = if is_svg { "image/svg+xml" } else { "" };
        let file =
            &file.slice_with_f64_and_f64_and_content_type(0.0, file.size(), kind).map_err(|_| PictureError::Damaged)?;
        let image = load(file).await.ok_or(picture::why_undecodable(&start))?;
        let (width, height) = (image.natural_width(), image.natural_height());
        let (width, height) =
            if is_svg { picture::svg_size(width, height) } else { picture::working_size(width, height)? };
        let photo = shrunk(&image, width, height).ok_or(PictureError::Damaged)?;
        // A file that breaks off still loads, with an edge left clear. The slower decoder tells it from a logo.
        if !is_svg && photo.has_clear_corner() {
            decodes_whole(file).await.ok_or(PictureError::Damaged)?;
        }
        Ok(photo)
    }

    /// Every edge has one of the two that this looks at.
    fn has_clear_corner(&self) -> bool {
        let alpha = |x: u32, y: u32| {
            Some(smooth_context(&self.0)?.get_image_data(x.into(), y.into(), 1.0, 1.0).ok()?.data()[3])
        };
        [alpha(0, 0), alpha(self.0.width() - 1, self.0.height() - 1)].contains(&Some(0))
    }

    /// How much longer than the square the photo is, across and down, in squares.
    pub fn overhang(&self) -> (f64, f64) {
        let (left, top, side) = picture::crop(self.0.width(), self.0.height(), 1.0);
        (left / side, top / side)
    }

    pub fn draw(&self, canvas: &HtmlCanvasElement, position: f64) -> Option<CanvasRenderingContext2d> {
        let context = smooth_context(canvas)?;
        let ((left, top, side), full) = (picture::crop(self.0.width(), self.0.height(), position), f64::from(SIDE));
        context.set_fill_style_str(BACKDROP);
        context.fill_rect(0.0, 0.0, full, full);
        context
            .draw_image_with_html_canvas_element_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
                &self.0, left, top, side, side, 0.0, 0.0, full, full,
            )
            .ok()?;
        Some(context)
    }

    pub async fn encode(&self, position: f64) -> Result<Vec<u8>, PictureError> {
        let canvas = new_canvas(SIDE, SIDE).ok_or(PictureError::NotEncoded)?;
        if !reads_back(&self.draw(&canvas, position).ok_or(PictureError::NotEncoded)?) {
            return Err(PictureError::Scrambled);
        }
        self.draw(&canvas, position);
        for quality in QUALITIES {
            let encoding = Promise::new(&mut |resolve, reject| {
                if canvas.to_blob_with_type_and_encoder_options(&resolve, "image/jpeg", &quality.into()).is_err() {
                    let _ = reject.call0(&JsValue::NULL);
                }
            });
            let blob =
                await_promise(encoding.into()).await.filter(|blob| !blob.is_null()).ok_or(PictureError::NotEncoded)?;
            // A browser that can't write a type silently writes another, so the bytes are checked.
            let jpeg = bytes_of(blob.unchecked_ref()).await.filter(|bytes| bytes.starts_with(&[0xFF, 0xD8]));
            match jpeg.ok_or(PictureError::NotEncoded)? {
                jpeg if jpeg.len() <= MAX_STORED_BYTES as usize => return Ok(jpeg),
                _ => {}
            }
        }
        Err(PictureError::NotEncoded)
    }
}

/// Paints a corner and looks at it. Some browsers add slight noise, which does no harm.
fn reads_back(context: &CanvasRenderingContext2d) -> bool {
    context.set_fill_style_str("#2080e0");
    context.fill_rect(0.0, 0.0, 4.0, 4.0);
    let is_close = |(&got, wanted): (&u8, &u8)| got.abs_diff(*wanted) < 8;
    let pixels = context.get_image_data(0.0, 0.0, 4.0, 4.0);
    pixels.is_ok_and(|pixels| pixels.data().iter().zip([0x20, 0x80, 0xE0, 0xFF].iter().cycle()).all(is_close))
}
