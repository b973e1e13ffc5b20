// The types that this crate returns to JavaScript.

values! {
    FoundPuzzle "internal.FoundPuzzle" vision::FoundPuzzle,
    Fit "internal.Fit" vision::Fit,
    Grid "internal.Grid" vision::Grid,
    Home "internal.Home" vision::Home,
    Likeness "internal.Likeness" vision::Likeness,
}
