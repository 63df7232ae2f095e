//! What must hold for any line, and for any sequence of them.

use std::collections::BTreeSet;

use proptest::{collection::vec, prelude::*, sample::select};

use super::support::Typist;
use crate::{
    app::{
        self,
        entry::{Completion, Entered, Preview},
    },
    domain::*,
    testing::{password_hash, seeded},
};

const KNOWN: [&str; 4] = [
    "two-sum gave up",
    "Polgar 1-3 ME #chess",
    "\"Die Hard\" helped HA",
    "146 EX",
];

/// Words that mean something in a line, and pieces of them.
const WORDS: &[&str] = &[
    "two-sum",
    "two-sun",
    "Die",
    "Hard",
    "Polgar",
    "2",
    "4",
    "1-4",
    "146",
    "2026-03-07",
    "25m",
    "1:30",
    "1h",
    "min",
    "easy",
    "very",
    "EX",
    "unrated",
    "helped",
    "in",
    "days",
    "ago",
    "solved",
    "~5m",
    "gave",
    "up",
    "yesterday",
    "monday",
    "on",
    "at",
    "9:15",
    "#a",
    "#",
    "#\"b c\"",
    "\"",
    "\"x y\"",
    "“",
    "--",
    "id:1",
    "name:2",
    "é两",
    "\u{200b}",
    "https://a.example/x",
    "https://a.example/y",
    "http://",
    "4294967295",
    "1-4294967295",
    "\u{1b}[2J",
];

fn line() -> impl Strategy<Value = String> {
    vec(select(WORDS), 1..6).prop_map(|words| words.join(" "))
}

/// Lines that are mostly about a few puzzles, so that their attempts meet.
fn likely_line() -> impl Strategy<Value = String> {
    let name = select(
        &[
            "two-sum", "Polgar 1", "Polgar 2", "Polgar 3", "Polgar 4", "Die Hard",
        ][..],
    );
    let outcome = select(&["", "", "", "helped", "gave up"][..]);
    let date = select(&["", "", "", "yesterday", "on 2026-01-05"][..]);
    let rest = select(&["", "25m", "VH", "#new -- a note"][..]);
    (name, outcome, date, rest)
        .prop_map(|(name, outcome, date, rest)| format!("{name} {outcome} {date} {rest}"))
}

/// Something that a player does.
#[derive(Clone, Debug)]
enum Step {
    Enter(String),
    Wait(i64),
    Remove(usize),
    Undo,
    Redo,
    Multiply(Source, u8),
}

fn steps() -> impl Strategy<Value = Vec<Step>> {
    let source = select(Source::BUILT_IN.to_vec());
    let step = prop_oneof![
        10 => likely_line().prop_map(Step::Enter),
        2 => line().prop_map(Step::Enter),
        4 => select(&[1, 1, 1, 9][..]).prop_map(Step::Wait),
        3 => (0..4_usize).prop_map(Step::Remove),
        2 => Just(Step::Undo),
        1 => Just(Step::Redo),
        1 => (source, 0..4_u8).prop_map(|(source, factor)| Step::Multiply(source, factor)),
    ];
    vec(step, 1..40)
}

/// A log on the sixth day of a streak, with a set of three. With a coach, the player's pay is limited.
fn typist(has_coach: bool) -> Typist {
    let mut typist = Typist::after(&KNOWN);
    for _ in 0..6 {
        typist.enter("146").unwrap();
        typist.wait_days(1);
    }
    typist.session.set_up(|draft| {
        let state = draft.state();
        let book = ["Polgar 1", "Polgar 2", "Polgar 3"].map(|name| state.find_puzzle(name));
        let set = draft.add_set("Book".parse()?);
        draft.edit_set(
            set,
            SetField::Include(book.map(|slot| state[slot.unwrap()].uid).into()),
        );
        if has_coach {
            let coach = draft.add_player("Coach".parse()?, Points::default(), Vec::new());
            draft.set_password(coach, password_hash(1));
            draft.edit_player(coach, [PlayerField::Role(Role::Coach)]);
        }
        Ok(())
    });
    typist.session.agrees_to_all = true;
    typist
}

/// Takes a step. Returns the preview of a line that was saved, and what was saved.
fn take(step: Step, typist: &mut Typist) -> Option<(Preview, Entered)> {
    let session = &mut typist.session;
    match step {
        Step::Enter(line) => return typist.enter(&line).ok(),
        Step::Wait(days) => typist.wait_days(days),
        Step::Remove(back) => {
            let (_, attempt) = session.state().attempts().nth_back(back)?;
            let attempt = attempt.reference;
            app::attempt::remove(session, attempt).unwrap();
        }
        Step::Undo => _ = app::undo::step(session, Direction::Undo),
        Step::Redo => _ = app::undo::step(session, Direction::Redo),
        Step::Multiply(source, factor) => {
            let rule = MultiplierRule {
                source,
                multiplier: factor.to_string().parse().unwrap(),
                from: session.now.when(),
                until: None,
            };
            session.set_up(|draft| {
                draft.push(Op::SetMultiplier(Box::new(rule)));
                Ok(())
            });
        }
    }
    None
}

/// The newest attempt and its puzzle are as the preview said.
fn assert_saved_as_previewed(preview: &Preview, earned: Xp, state: &State) {
    let (slot, attempt) = state.attempts().next_back().unwrap();
    let puzzle = &state[attempt.puzzle];
    assert_eq!(preview.puzzle.as_ref(), Some(&puzzle.name));
    assert_eq!((preview.tier, &preview.tags), (puzzle.tier, &puzzle.tags));
    assert_eq!(preview.outcome, Some(attempt.outcome.word()));
    assert_eq!((preview.seconds, preview.at), (attempt.time, attempt.date));
    assert_eq!(preview.note.as_ref(), state.note(slot));
    assert_eq!(preview.earned, Some(earned));
}

/// The set pays once, a puzzle's review once a day, and a streak of seven at most every eight days.
fn assert_no_bonus_is_paid_twice(state: &State, player: PlayerSlot) {
    let mut seen = BTreeSet::new();
    let mut streak_days: Vec<Day> = Vec::new();
    for entry in state.bonuses(player) {
        let Earned::Bonus(attempt, feat) = entry.earned else {
            panic!("{entry:?} is no bonus");
        };
        assert!(!state[attempt].removed);
        let day = entry.date.unwrap().day(state.settings.day_end);
        match feat {
            Feat::Set { .. } => assert!(seen.insert(None)),
            Feat::Review { .. } => assert!(seen.insert(Some((state[attempt].puzzle, day)))),
            Feat::Streak { .. } => streak_days.push(day),
        }
    }
    assert!(streak_days.windows(2).all(|days| days[1] - days[0] >= 8));
    let entries = state.xp_log(player);
    assert_eq!(
        entries.iter().map(XpEntry::xp).sum::<Xp>(),
        state[player].xp
    );
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn no_line_panics(lines in vec(prop_oneof![line(), "\\PC{0,12}", "[#\"a1:. -]{0,9}"], 60)) {
        let typist = Typist::after(&KNOWN);
        for line in lines {
            // Every start of a line is read while it is typed.
            for (end, _) in line.char_indices().chain([(line.len(), ' ')]) {
                prop_assert!(!typist.says(&line[..end]).is_empty());
                Completion::of(&line[..end]);
            }
        }
    }

    #[test]
    fn what_the_preview_says_is_what_is_saved(steps in steps(), has_coach: bool) {
        let mut typist = typist(has_coach);
        for step in steps {
            match take(step, &mut typist) {
                Some((preview, Entered::Attempt(recorded))) => {
                    assert_saved_as_previewed(&preview, recorded.earned, typist.session.state());
                }
                Some((preview, Entered::Puzzles(saved))) => {
                    let state = typist.session.state();
                    let name = |&uid| state[state.puzzle_slot(uid).unwrap()].name.clone();
                    prop_assert_eq!(saved.value.iter().map(name).collect::<Vec<_>>(), preview.adds);
                }
                None => {}
            }
        }
    }

    #[test]
    fn no_sequence_of_logging_removing_and_undoing_pays_a_bonus_twice(steps in steps(), has_coach: bool) {
        let mut typist = typist(has_coach);
        for step in steps {
            take(step, &mut typist);
            let Some(player) = typist.session.player() else { break };
            let ledger = typist.session.store().ledger();
            assert_no_bonus_is_paid_twice(ledger.state(), player);
            let replayed = Ledger::replay(ledger.history().to_vec());
            prop_assert_eq!(replayed.state()[player].xp, ledger.state()[player].xp);
        }
    }
}
