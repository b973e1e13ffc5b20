// The types that this crate returns to JavaScript.

values! {
    CsvChunk "internal.CsvChunk" classroom::class::CsvChunk,
    ExplorerStep "internal.ExplorerStep" classroom::explorer::ExplorerStep,
    Term "internal.Term" search::heuristics::Term,
}
