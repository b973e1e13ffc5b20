//! All that crosses to the page, listed once. The conversions in `crossing` and `jobs`, and the
//! TypeScript that `generate` writes, are all made from these two lists.

/// Each job that the page's worker can run, by the `kind` of its task.
#[allow(unused_macros, reason = "the first screen's module has no jobs")]
macro_rules! each_job {
    ($then:ident) => {
        $then! {
            search: crate::solver::searching::Searching,
            solving: crate::solver::solving::Solving,
            comparison: crate::classroom::comparison::Comparison,
            errand: crate::console::errand::Errand,
            review: crate::play::review::Review,
            explorer: crate::classroom::explorer::Explorer,
            study: crate::classroom::study::Study,
            quality: crate::classroom::quality::Quality,
            checking: crate::classroom::marking::Checking,
            marking: crate::classroom::class::Marking,
            problems: crate::classroom::problems::ProblemSet,
        }
    };
}

/// Each value that an export returns: its name in `js`, in TypeScript, and in Rust.
#[allow(unused_macros, reason = "the decoder's module has no values")]
macro_rules! each_value {
    ($then:ident) => {
        $then! {
            Board "internal.Board" crate::board::Board,
            Goal "internal.Goal" crate::board::Goal,
            Layout "internal.Layout" crate::board::layout::Layout,
            Step "internal.Step" crate::board::layout::Step,
            Position "internal.Position" crate::board::advice::Position,
            Failure "internal.Failure" crate::error::Failure,
            #[cfg(solver)] View "internal.View" crate::play::view::View,
            #[cfg(solver)] SavedGame "internal.SavedGame" crate::play::save::SavedGame,
            #[cfg(solver)] SavedTab "internal.SavedTab" crate::play::save::SavedTab,
            #[cfg(solver)] Ranking "internal.Ranking" crate::play::records::Ranking,
            #[cfg(solver)] Played "internal.Played" crate::play::review::Played,
            #[cfg(solver)] Today "internal.Today" crate::play::daily::Today,
            #[cfg(solver)] GroupName "internal.GroupName" crate::play::records::GroupName,
            #[cfg(solver)] Summary "internal.Summary" crate::play::records::Summary,
            #[cfg(solver)] Listed "internal.Listed" crate::play::records::Listed,
            #[cfg(feature = "wasm")] Change "internal.Change" crate::store::Change,
            #[cfg(feature = "internal-real")] RealView "internal.RealView" crate::real::view::RealView,
            #[cfg(feature = "internal-real")] Shot "internal.Shot" crate::real::Shot,
            #[cfg(feature = "internal-real")] Grid "internal.Grid" crate::real::vision::Grid,
            #[cfg(feature = "internal-real")] Fit "internal.Fit" crate::real::vision::Fit,
            #[cfg(feature = "internal-real")] Home "internal.Home" crate::real::vision::Home,
            #[cfg(feature = "internal-real")] Likeness "internal.Likeness" crate::real::vision::Likeness,
            #[cfg(solver)] Coaching "internal.Coaching" crate::play::coach::Coaching,
            #[cfg(solver)] LessonView "internal.LessonView" crate::lessons::LessonView,
            #[cfg(solver)] Reply "internal.Reply" crate::console::Reply,
            #[cfg(solver)] Moment "internal.Moment" crate::classroom::explorer::Moment,
            Problem "internal.Problem" crate::notation::Problem,
            #[cfg(solver)] Preview "internal.Preview" crate::classroom::class::columns::Preview,
            #[cfg(solver)] Piece "internal.Piece" crate::classroom::class::Piece,
            #[cfg(solver)] Recipe "internal.Recipe" crate::solver::recipe::Recipe,
            #[cfg(solver)] Call "internal.Call" crate::solver::solving::Call,
            #[cfg(solver)] Term "internal.Term" crate::heuristic::Term,
        }
    };
}
