//! The Python in a Jupyter notebook.

use board::Result;
use serde::Deserialize;

use crate::error::GradingError;

#[derive(Deserialize)]
struct Notebook {
    cells: Vec<Cell>,
}

#[derive(Deserialize)]
struct Cell {
    cell_type: String,
    source: Source,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Source {
    Whole(String),
    Lines(Vec<String>),
}

/// Each code cell's text, with its number among all the cells.
pub fn code_cells(text: &str) -> Result<Vec<(usize, String)>> {
    let notebook: Notebook = serde_json::from_str(text)
        .map_err(|error| GradingError::BadNotebook { line: error.line() })?;
    let code = (1..).zip(notebook.cells).filter(|(_, cell)| cell.cell_type == "code");
    let texts = code.map(|(number, cell)| match cell.source {
        Source::Whole(text) => (number, text),
        Source::Lines(lines) => (number, lines.concat()),
    });
    let is_shell = |text: &str| ["%%bash", "%%sh", "%%html"].iter().any(|it| text.starts_with(it));
    Ok(texts.filter(|(_, text)| !is_shell(text)).map(|(n, text)| (n, python(&text))).collect())
}

/// Lines such as `%time` and `!pip` are Jupyter's own. Every other line keeps its number.
fn python(cell: &str) -> String {
    let line = |line: &str| {
        let code = line.trim_start();
        // Such a cell is run where it stands, so to import its file is to import the notebook.
        if let Some(file) = code.strip_prefix("%%writefile ") {
            let module = file.trim().trim_end_matches(".py");
            return format!(
                "(lambda all: all.update({{{module:?}: all[__name__]}}))(__import__('sys').modules)"
            );
        }
        // A long expression may go on with `% 3` or `!= 0`.
        let command = code.strip_prefix(['%', '!']).map(|rest| rest.trim_start_matches('%'));
        let is_jupyters = command.is_some_and(|it| it.starts_with(char::is_alphabetic))
            || ["! ", "pip install "].iter().any(|it| line.starts_with(it));
        if is_jupyters { format!("{}pass", &line[..line.len() - code.len()]) } else { line.into() }
    };
    cell.lines().map(line).collect::<Vec<_>>().join("\n")
}
