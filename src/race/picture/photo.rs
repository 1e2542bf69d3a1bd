//! From a player's file to a square JPEG. It is always drawn anew, so no metadata survives.

use crate::browser::{document, settled, window};
use duelz_rules::race::picture::{self, MOST_STORED_BYTES, PictureError, SIDE};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::js_sys::{Promise, Reflect, Uint8Array};
use web_sys::{Blob, CanvasRenderingContext2d, HtmlCanvasElement, ImageBitmap, ImageBitmapOptions, ResizeQuality};

/// Enough to get past a camera's metadata to the picture's size.
const HEADER_BYTES: i32 = 512 << 10;
/// Under transparent parts. Both black and white show on it.
const BACKDROP: &str = "#7f8c9d";
const QUALITIES: [f64; 3] = [0.86, 0.7, 0.45];

/// Upright, and no larger than the square needs. No canvas ever holds more than the square.
pub struct Photo(ImageBitmap);

impl Drop for Photo {
    fn drop(&mut self) {
        self.0.close();
    }
}

async fn bytes_of(blob: &Blob) -> Option<Vec<u8>> {
    Some(Uint8Array::new(&settled(blob.array_buffer().into()).await?).to_vec())
}

async fn decoded(decoding: Result<Promise, JsValue>) -> Option<Photo> {
    Some(Photo(settled(decoding.ok()?.into()).await?.unchecked_into()))
}

impl Photo {
    pub async fn read(file: &Blob) -> Result<Self, PictureError> {
        let start = file.slice_with_i32_and_i32(0, HEADER_BYTES).map_err(|_| PictureError::Damaged)?;
        let start = bytes_of(&start).await.ok_or(PictureError::Damaged)?;
        picture::check_file(file.size() as u64, &start)?;
        // The browser applies the EXIF orientation here, so nothing else may.
        let whole =
            decoded(window().create_image_bitmap_with_blob(file)).await.ok_or(picture::why_undecodable(&start))?;
        let (width, height) = picture::working_size(whole.0.width(), whole.0.height())?;
        let options = ImageBitmapOptions::new();
        options.set_resize_width(width);
        options.set_resize_height(height);
        options.set_resize_quality(ResizeQuality::Medium);
        let scaling = window().create_image_bitmap_with_image_bitmap_and_image_bitmap_options(&whole.0, &options);
        Ok(decoded(scaling).await.unwrap_or(whole))
    }

    /// How much longer than the square the photo is, across and down, in squares.
    pub fn overhang(&self) -> (f64, f64) {
        let (left, top, side) = picture::crop(self.0.width(), self.0.height(), 1.0);
        (left / side, top / side)
    }

    pub fn draw(&self, canvas: &HtmlCanvasElement, position: f64) -> Option<CanvasRenderingContext2d> {
        let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
        let ((left, top, side), full) = (picture::crop(self.0.width(), self.0.height(), position), f64::from(SIDE));
        context.set_fill_style_str(BACKDROP);
        context.fill_rect(0.0, 0.0, full, full);
        let _ = Reflect::set(&context, &"imageSmoothingQuality".into(), &"high".into());
        context
            .draw_image_with_image_bitmap_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
                &self.0, left, top, side, side, 0.0, 0.0, full, full,
            )
            .ok()?;
        Some(context)
    }

    pub async fn encode(&self, position: f64) -> Result<Vec<u8>, PictureError> {
        let canvas: HtmlCanvasElement =
            document().create_element("canvas").map_err(|_| PictureError::NotEncoded)?.unchecked_into();
        canvas.set_width(SIDE);
        canvas.set_height(SIDE);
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
            let blob = settled(encoding.into()).await.filter(|blob| !blob.is_null()).ok_or(PictureError::NotEncoded)?;
            // A browser that can't write a type silently writes another, so the bytes are checked.
            let jpeg = bytes_of(blob.unchecked_ref()).await.filter(|bytes| bytes.starts_with(&[0xFF, 0xD8]));
            match jpeg.ok_or(PictureError::NotEncoded)? {
                jpeg if jpeg.len() <= MOST_STORED_BYTES as usize => return Ok(jpeg),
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
