//! The lines of a file or a pipe, each as soon as it has come.

use std::io::{self, BufRead, BufReader, Read};
use std::iter;

use board::reading::error::TextError;
use board::reading::text::MAX_TEXT;
use eight_puzzle::Error;
use files::decode::Decoding;

/// The bytes in pieces that are the same however fast they come, as a piece shows the encoding.
/// For a writer who may be waiting, each is a line.
pub fn pieces(input: impl Read, is_live: bool) -> impl Iterator<Item = io::Result<Vec<u8>>> {
    let mut input = BufReader::with_capacity(1 << 16, input);
    iter::from_fn(move || {
        let (mut piece, mut rest) = (Vec::new(), input.by_ref().take(MAX_TEXT as u64));
        let count =
            if is_live { rest.read_until(b'\n', &mut piece) } else { rest.read_to_end(&mut piece) };
        count.map(|count| (count > 0).then_some(piece)).transpose()
    })
}

/// They end at LF, CRLF or a lone CR. An error is the last.
pub fn lines(
    input: impl Iterator<Item = io::Result<Vec<u8>>>,
) -> impl Iterator<Item = Result<String, Error>> {
    let (mut input, mut decoding) = (Some(input), Decoding::default());
    let (mut text, mut start, mut after_cr) = (String::new(), 0, false);
    iter::from_fn(move || {
        let (mut searched, mut length) = (start, 0);
        loop {
            if after_cr && start < text.len() {
                start += usize::from(text[start..].starts_with('\n'));
                (searched, after_cr) = (start, false);
            }
            let end = text[searched..].find(['\n', '\r']).map(|end| searched + end);
            let failure = match end
                .or((input.is_none() && start < text.len()).then_some(text.len()))
            {
                Some(end) if end - start <= MAX_TEXT => {
                    let line = text[start..end].to_owned();
                    (after_cr, start) = (text[end..].starts_with('\r'), text.len().min(end + 1));
                    return Some(Ok(line));
                }
                // Counted in bytes read, so that even an endless run of zeros is refused.
                None if length <= 3 * MAX_TEXT => {
                    match input.as_mut()?.next().unwrap_or(Ok(Vec::new())) {
                        Ok(bytes) => {
                            text.drain(..start);
                            (start, searched) = (0, text.len());
                            let count = bytes.len();
                            decoding.feed(&bytes, count == 0, &mut text);
                            length += count;
                            input.take_if(|_| count == 0);
                            continue;
                        }
                        Err(error) => error.to_string(),
                    }
                }
                _ => format!("a line is longer than the limit of {MAX_TEXT} bytes"),
            };
            (input, start) = (None, text.len());
            return Some(Err(TextError::ReadFailed { text: failure }.into()));
        }
    })
}
