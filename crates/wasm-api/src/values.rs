// The types that this crate returns to JavaScript.

values! {
    SolveCall "internal.SolveCall" solver::api_job::SolveCall,
}
