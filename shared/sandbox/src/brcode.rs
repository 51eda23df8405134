//! The copy-and-paste code of a Pix, and its QR image.

use std::error::Error;

use base64::{Engine, prelude::BASE64_STANDARD};
use qrcode::{
    Color, EcLevel, bits,
    canvas::{Canvas, MaskPattern},
    ec,
    types::QrResult,
};

const PIXELS_PER_MODULE: usize = 8;
const MARGIN_MODULES: usize = 4;
/// Well formed, and registered to nobody, so a real bank cannot pay it.
const PIX_KEY: &str = "00000000-0000-4000-8000-000000000000";

fn field(id: u8, value: &str) -> String {
    format!("{id:02}{:02}{value}", value.len())
}

/// The checksum that ends a code, over all that comes before it.
pub fn crc(text: &str) -> String {
    format!("{:04X}", crc::Crc::<u16>::new(&crc::CRC_16_IBM_3740).checksum(text.as_bytes()))
}

pub(crate) fn payload(payment: u64, centavos: i64) -> String {
    let fields = [
        field(0, "01"),
        field(26, &(field(0, "br.gov.bcb.pix") + &field(1, PIX_KEY))),
        field(52, "0000"),
        field(53, "986"),
        field(54, &format!("{}.{:02}", centavos / 100, centavos % 100)),
        field(58, "BR"),
        field(59, "FORJA SANDBOX"),
        field(60, "Sao Paulo"),
        field(62, &field(5, &format!("mpqrinter{payment}"))),
    ];
    let unchecked = fields.concat() + "6304";
    format!("{unchecked}{}", crc(&unchecked))
}

/// The modules, row by row. Any mask reads, and `QrCode::new` would draw and score all eight.
fn modules(payload: &str) -> QrResult<Vec<Color>> {
    let bits = bits::encode_auto(payload.as_bytes(), EcLevel::M)?;
    let version = bits.version();
    let (data, correction) = ec::construct_codewords(&bits.into_bytes(), version, EcLevel::M)?;
    let mut canvas = Canvas::new(version, EcLevel::M);
    canvas.draw_all_functional_patterns();
    canvas.draw_data(&data, &correction);
    canvas.apply_mask(MaskPattern::Checkerboard);
    Ok(canvas.into_colors())
}

/// One bit a pixel, so a module is one byte of a row.
pub(crate) fn png_base64(payload: &str) -> Result<String, Box<dyn Error>> {
    let modules = modules(payload)?;
    let width = modules.len().isqrt();
    let side = width + 2 * MARGIN_MODULES;
    let inside = |at: usize| at.checked_sub(MARGIN_MODULES).filter(|at| *at < width);
    let is_dark =
        |x, y| inside(x).zip(inside(y)).is_some_and(|(x, y)| modules[y * width + x] == Color::Dark);
    let row = |y| Vec::from_iter((0..side).map(|x| if is_dark(x, y) { 0_u8 } else { 0xff }));
    let pixels: Vec<_> = (0..side).flat_map(|y| row(y).repeat(PIXELS_PER_MODULE)).collect();

    let (mut png, pixels_wide) = (Vec::new(), u32::try_from(side * PIXELS_PER_MODULE)?);
    let mut encoder = png::Encoder::new(&mut png, pixels_wide, pixels_wide);
    encoder.set_color(png::ColorType::Grayscale);
    encoder.set_depth(png::BitDepth::One);
    encoder.set_filter(png::Filter::Up);
    encoder.write_header()?.write_image_data(&pixels)?;
    Ok(BASE64_STANDARD.encode(png))
}
