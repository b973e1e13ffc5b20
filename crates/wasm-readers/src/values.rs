// The types that this crate returns to JavaScript.

values! {
    Board "internal.Board" board::Board,
    Goal "internal.Goal" board::Goal,
    Problem "internal.Problem" board::reading::Problem,
}
