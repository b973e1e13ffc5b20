jobs! {
    search: solver::search_job::SearchJob,
    solving: solver::api_job::ApiJob,
    comparison: solver::comparison::Comparison,
    console: game::console::searches::ConsoleSearch,
    review: game::review::Review,
    explorer: classroom::explorer::Explorer,
    study: classroom::study::Study,
    quality: classroom::quality::Quality,
    counterexample: classroom::counterexample::CounterexampleSearch,
    checking: classroom::marking::Checking,
    marking: classroom::class::Marking,
    problems: classroom::problems::ProblemSet,
}
