// The types that this crate returns to JavaScript.

values! {
    Board "internal.Board" board::Board,
    Layout "internal.Layout" board::layout::Layout,
    Step "internal.Step" board::layout::Step,
    Position "internal.Position" board::advice::Position,
    View "internal.View" game::View,
    SavedGame "internal.SavedGame" game::SavedGame,
    SavedTab "internal.SavedTab" game::SavedTab,
    PlayedGame "internal.PlayedGame" game::review::PlayedGame,
    Today "internal.Today" game::daily::Today,
}
