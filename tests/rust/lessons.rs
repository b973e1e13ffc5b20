//! The lessons: their boards, their progress, and what is kept of it.

use std::collections::HashSet;

use eight_puzzle::Direction::{self, Left, Up};
use eight_puzzle::Goal;
use game::coach::Pattern;
use game::lessons::{Lesson, Lessons};
use proptest::prelude::*;
use solver::shuffle::Shuffler;

use crate::support::{json, seeded};

fn practising(lesson: Lesson, seed: u64) -> Lessons {
    let mut lessons = Lessons::default();
    lessons.open(lesson);
    lessons.practise(&mut Shuffler::new(seed));
    lessons
}

/// Does what is asked of the board, and gives the patterns that were met.
fn finish(lessons: &mut Lessons) -> Vec<Pattern> {
    let mut met = Vec::new();
    while let Some(coaching) = lessons.view().coaching {
        met.push(coaching.advice.aim.pattern);
        lessons.push(coaching.step.tile).unwrap();
    }
    lessons.answer(lessons.view().board.is_solvable(&Goal::Ordered));
    met.dedup();
    met
}

#[test]
fn each_lesson_deals_fresh_boards_that_need_its_idea_and_no_later_one() {
    use Pattern::{Behind, Blank, Corner, Home, Square, Trap, Turn};
    let ideas: [(Lesson, &[Pattern]); 5] = [
        (Lesson::Slide, &[Blank]),
        (Lesson::Walk, &[Home]),
        (Lesson::Row, &[Home]),
        (Lesson::Pair, &[Corner, Behind, Turn]),
        (Lesson::Trap, &[Trap, Corner, Behind, Turn]),
    ];
    for lesson in Lesson::ALL {
        let (mut lessons, mut shuffler) = (practising(lesson, 7), Shuffler::new(8));
        let mut boards = HashSet::new();
        for passed in 0..12 {
            let view = lessons.view();
            assert_eq!((view.passed, view.is_done), (passed, false));
            assert_eq!(view.lessons[lesson as usize], (lesson, passed >= view.needed));
            boards.insert(view.board);
            let met = finish(&mut lessons);
            if let Some((_, idea)) = ideas.iter().find(|idea| idea.0 == lesson) {
                assert_eq!(met, *idea);
            }
            if lesson == Lesson::Columns {
                assert_eq!((met.contains(&Trap), met.last()), (passed % 2 == 1, Some(&Square)));
            }
            lessons.practise(&mut shuffler);
        }
        assert!(boards.len() >= 10, "{lesson}");
    }
}

#[test]
fn an_example_is_shown_in_a_few_steps_and_passes_nothing() {
    for (lesson, steps) in Lesson::ALL.into_iter().zip([1, 1, 2, 3, 4, 8, 4, 2]) {
        let mut lessons = Lessons::default();
        lessons.open(lesson);
        for _ in 0..steps {
            assert!(!lessons.view().is_done, "{lesson}");
            lessons.show();
            while lessons.view().coaching.is_some_and(|coaching| coaching.is_showing) {
                lessons.show_next();
            }
        }
        let view = lessons.view();
        assert_eq!((view.is_example, view.is_done, view.passed), (true, true, 0), "{lesson}");
    }
}

#[test]
fn only_the_finished_tiles_and_those_at_work_are_bright() {
    let mut lessons = practising(Lesson::Pair, 1);
    assert_eq!((lessons.view().finished, lessons.view().dimmed), (vec![1, 2], (5..16).collect()));
    finish(&mut lessons);
    assert_eq!(lessons.view().finished, [1, 2, 3, 4]);
    assert_eq!(practising(Lesson::Whole, 1).view().dimmed, [0; 0]);
}

#[test]
fn a_board_counts_once_and_a_wrong_answer_not_at_all() {
    let mut lessons = practising(Lesson::Walk, 1);
    finish(&mut lessons);
    let done = json(lessons.save());
    Direction::ALL.into_iter().for_each(|way| _ = lessons.steer(way, false));
    lessons.undo();
    assert_eq!((json(lessons.save()), lessons.view().passed), (done, 1));

    let (mut lessons, mut shuffler) = (practising(Lesson::Parity, 1), Shuffler::new(2));
    // The first board to pass is solvable, and the second isn't.
    for (answer, is_right, passed) in
        [(false, false, 0), (true, true, 1), (true, false, 1), (false, true, 2)]
    {
        let (board, count) = (lessons.view().board, lessons.view().count.unwrap());
        assert_eq!((count.pairs.len(), count.is_right), (board.inversions(), None));
        assert_eq!(answer == board.is_solvable(&Goal::Ordered), is_right);
        lessons.answer(answer);
        lessons.answer(!answer);
        let view = lessons.view();
        assert_eq!((view.count.unwrap().is_right, view.passed), (Some(is_right), passed));
        lessons.practise(&mut shuffler);
    }
    let later = (0..20).map(|_| {
        finish(&mut lessons);
        lessons.practise(&mut shuffler);
        lessons.view().board.is_solvable(&Goal::Ordered)
    });
    assert_eq!(later.collect::<HashSet<_>>().len(), 2);
}

#[test]
fn a_practice_board_waits_through_the_example_other_lessons_and_a_reload() {
    let mut lessons = practising(Lesson::Whole, 1);
    lessons.push(lessons.view().coaching.unwrap().step.tile).unwrap();
    let board = lessons.view().board;
    lessons.watch_example();
    lessons.practise(&mut Shuffler::new(2));
    lessons.open(Lesson::Row);
    let mut lessons = Lessons::read(&json(lessons.save())).unwrap();
    assert!(lessons.view().is_example);
    lessons.open(Lesson::Whole);
    assert_eq!((lessons.view().board, lessons.view().is_example), (board, false));
}

#[test]
fn undo_outlasts_a_reload() {
    let mut lessons = practising(Lesson::Whole, 1);
    let mut boards = Vec::new();
    for tile in (1..16).cycle().take(60) {
        let board = lessons.view().board;
        boards.extend(lessons.push(tile).ok().map(|()| board));
    }
    let mut lessons = Lessons::read(&json(lessons.save())).unwrap();
    assert!(boards.len() > 10);
    while let Some(board) = boards.pop() {
        lessons.undo();
        assert_eq!(lessons.view().board, board);
    }
    assert!(!lessons.view().can_undo);
}

#[test]
fn a_board_teaches_the_tiles_that_the_coach_works_on() {
    for lesson in Lesson::ALL {
        let (mut lessons, mut shuffler) = (practising(lesson, 1), Shuffler::new(2));
        for _ in 0..4 {
            let (taught, mut worked_on) = (lessons.view().taught, HashSet::new());
            while let Some(coaching) = lessons.view().coaching {
                worked_on.extend(coaching.advice.aim.tiles);
                lessons.push(coaching.step.tile).unwrap();
            }
            // On a whole board, some come home by chance.
            let is_right = |tile| taught.contains(&tile) == worked_on.contains(&tile);
            assert!(lesson == Lesson::Whole || (1..16).all(is_right), "{lesson}");
            finish(&mut lessons);
            lessons.practise(&mut shuffler);
        }
    }
}

#[test]
fn the_next_lesson_is_one_that_is_not_passed() {
    let (mut lessons, mut taken) = (Lessons::default(), Vec::new());
    let mut next = Some(Lesson::Whole);
    while let Some(lesson) = next {
        lessons.open(lesson);
        for seed in 0..2 {
            lessons.practise(&mut Shuffler::new(seed));
            finish(&mut lessons);
        }
        taken.push(lesson as usize);
        next = lessons.view().next;
    }
    assert_eq!(taken, [6, 7, 0, 1, 2, 3, 4, 5]);
}

#[test]
fn version_one_opens_whole_and_a_damaged_or_newer_one_is_refused() {
    let entry = &crate::save::sample().entries["progress"];
    assert_eq!(json(Lessons::read(entry).unwrap().save()), *entry);
    for (good, bad) in [
        (r#""version":1"#, r#""version":2"#),
        ("blank 3", "blank 16"),
        ("blank 3", "finish 3"),
        ("slide", "slides"),
        (":2", ":-2"),
        (":2", r#":2,"blanks":[4]"#),
        (":2", r#":2,"blanks":[3]"#),
        (":2", r#":2,"blanks":[16]"#),
        ("14 15", "15 14"),
    ] {
        assert!(
            Lessons::read(&entry.to_string().replace(good, bad).parse().unwrap()).is_err(),
            "{bad}"
        );
    }
}

#[test]
fn of_two_tabs_the_one_that_has_come_further_in_a_lesson_is_kept() {
    let mut lessons = practising(Lesson::Row, 1);
    let mut stages = vec![Lessons::default(), lessons.clone()];
    while lessons.view().finished.is_empty() {
        lessons.push(lessons.view().coaching.unwrap().step.tile).unwrap();
    }
    stages.push(lessons.clone());
    finish(&mut lessons);
    stages.push(lessons.clone());
    lessons.practise(&mut Shuffler::new(2));
    stages.push(lessons);
    stages[0].open(Lesson::Row);
    for (ours, theirs) in (0..5).flat_map(|ours| (0..5).map(move |theirs| (ours, theirs))) {
        let mut both = stages[ours].clone();
        both.merge(stages[theirs].clone());
        assert_eq!(json(both.save()), json(stages[ours.max(theirs)].save()), "{ours} and {theirs}");
    }
}

#[test]
fn the_trap_is_practised_in_both_its_forms() {
    let mut lessons = practising(Lesson::Trap, 1);
    assert_eq!(lessons.view().board.tiles()[..4], [1, 2, 4, 3]);
    finish(&mut lessons);
    lessons.practise(&mut Shuffler::new(2));
    assert_eq!([6, 10].map(|cell| lessons.view().board.tiles()[cell]), [7, 8]);
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn no_action_loses_progress_or_spoils_the_save(actions in prop::collection::vec((0..12u8, 0..16u8), 200)) {
        let (mut lessons, mut shuffler) = (Lessons::default(), Shuffler::new(1));
        let mut most = [0; 8];
        for (action, number) in actions {
            match action {
                0 => lessons.open(Lesson::ALL[usize::from(number % 8)]),
                1 => lessons.practise(&mut shuffler),
                2 if number < 4 => lessons.watch_example(),
                3 => lessons.undo(),
                4 => lessons.ask(),
                5 => lessons.show(),
                6 => lessons.answer(number < 8),
                7 => _ = lessons.push(number),
                8 => _ = lessons.steer([Up, Left][usize::from(number % 2)], number < 8),
                9 => lessons = Lessons::read(&json(lessons.save())).unwrap(),
                _ => (0..30).for_each(|_| lessons.show_next()),
            }
            let view = lessons.view();
            prop_assert!((0..=1).contains(&(view.passed - most[view.lesson as usize])));
            most[view.lesson as usize] = view.passed;
        }
    }
}
