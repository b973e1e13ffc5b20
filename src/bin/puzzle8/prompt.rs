//! Asks for the game's commands: with editing and history at a terminal, and plainly from a pipe.

use std::io::{self, IsTerminal, Write};

use anyhow::Result;
use board::message::printable;
use eight_puzzle::Error;
use rustyline::error::ReadlineError;
use rustyline::{Cmd, Config, DefaultEditor, KeyEvent};

use crate::interrupt;
use crate::lines::{lines, pieces};

pub enum Prompt {
    Editor(Box<DefaultEditor>),
    Plain(Box<dyn Iterator<Item = Result<String, Error>>>),
}

impl Prompt {
    pub fn new() -> Result<Self> {
        if !(io::stdin().is_terminal() && io::stdout().is_terminal()) {
            return Ok(Self::Plain(Box::new(lines(pieces(io::stdin(), true)))));
        }
        // Pasted lines are taken one by one, as they are from a pipe.
        let config = Config::builder().auto_add_history(true).bracketed_paste(false).build();
        let mut editor = DefaultEditor::with_config(config)?;
        // Rows from a spreadsheet have tabs between their cells.
        editor.bind_sequence(KeyEvent::from('\t'), Cmd::Insert(1, "\t".to_owned()));
        Ok(Self::Editor(Box::new(editor)))
    }

    /// The next line, unless the input has ended.
    pub fn ask(&mut self, prompt: &str) -> Result<Option<String>> {
        match self {
            Self::Editor(editor) => match editor.readline(prompt) {
                Err(ReadlineError::Eof) => Ok(None),
                Err(ReadlineError::Interrupted) => std::process::exit(interrupt::EXIT_STATUS),
                // Bytes that aren't UTF-8.
                Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                    Ok(Some(char::REPLACEMENT_CHARACTER.to_string()))
                }
                line => Ok(Some(line?)),
            },
            Self::Plain(lines) => {
                let mut out = io::stdout();
                write!(out, "{prompt}")?;
                out.flush()?;
                let line = lines.next().transpose()?;
                // A terminal shows what was typed. Without it, the screens would run together.
                if line.is_none() || !io::stdin().is_terminal() {
                    writeln!(out, "{}", printable(line.as_deref().unwrap_or_default()))?;
                }
                Ok(line)
            }
        }
    }
}
