// The types that this crate returns to JavaScript.

values! {
    Board "internal.Board" board::Board,
    Step "internal.Step" board::layout::Step,
    Preview "internal.Preview" classroom::class::columns::Preview,
    Coaching "internal.Coaching" game::coach::Coaching,
    Reply "internal.Reply" game::console::Reply,
    LessonView "internal.LessonView" game::lessons::LessonView,
    GroupName "internal.GroupName" game::records::GroupName,
    ListedGame "internal.ListedGame" game::records::ListedGame,
    Ranking "internal.Ranking" game::records::Ranking,
    Summary "internal.Summary" game::records::Summary,
    FramedPhoto "internal.FramedPhoto" real::FramedPhoto,
    RealView "internal.RealView" real::view::RealView,
    IsBest "internal.IsBest" solver::comparison::IsBest,
    RowCost "internal.RowCost" solver::comparison::RowCost,
    Recipe "internal.Recipe" solver::recipe::Recipe,
    Change "internal.Change" store::Change,
    Fit "internal.Fit" vision::Fit,
    Likeness "internal.Likeness" vision::Likeness,
    FoundPuzzle "internal.FoundPuzzle" vision::FoundPuzzle,
}
