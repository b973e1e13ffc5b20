//! Bytes to text. Its tables are large, so the page has it in a module of its own.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Decoder, Encoding};

/// Decodes a file a piece at a time, in the encoding that the first piece that isn't ASCII shows.
#[derive(Default)]
pub struct Decoding {
    decoder: Option<Decoder>,
    has_begun: bool,
}

impl Decoding {
    /// Adds the text of the next bytes.
    pub fn feed(&mut self, bytes: &[u8], is_last: bool, text: &mut String) {
        let has_begun = std::mem::replace(&mut self.has_begun, true);
        if let (None, true, Ok(ascii)) = (&self.decoder, bytes.is_ascii(), str::from_utf8(bytes)) {
            // A zero is never meant, and Latin text in UTF-16 with no mark has one for each letter.
            return text.extend(ascii.split('\0'));
        }
        let decoder = self.decoder.get_or_insert_with(|| {
            // The detector takes a second for a few megabytes, and needs only a sample.
            let sample = &bytes[..bytes.len().min(Encoding::ascii_valid_up_to(bytes) + (1 << 16))];
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(sample, is_last && sample.len() == bytes.len());
            // With no hint, a short Thai name is taken for Cyrillic.
            let encoding = detector.guess(Some(b"th"), Utf8Detection::Allow);
            if has_begun {
                encoding.new_decoder_without_bom_handling()
            } else {
                encoding.new_decoder()
            }
        });
        text.reserve(decoder.max_utf8_buffer_length(bytes.len()).unwrap_or_default());
        let _ = decoder.decode_to_string(bytes, text, is_last);
        text.retain(|c| c != '\0');
    }
}

/// The text of a whole file.
pub fn decode(bytes: &[u8]) -> String {
    let mut text = String::new();
    Decoding::default().feed(bytes, true, &mut text);
    text.shrink_to_fit();
    text
}
