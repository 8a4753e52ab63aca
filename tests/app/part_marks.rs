//! `mark` gives the part marks that a key prints. Each question is out of 5, so its "working" is 2
//! and the "rest" 3.

use serde_json::{Value, json};

use crate::handing_in::{EVERY_KIND, Homework, blank_answer, each, parts_of, right_answer};
use crate::support::Scratch;

/// A sheet with one puzzle.
struct Question {
    scratch: Scratch,
    homework: Homework,
    parts: Vec<Value>,
}

impl Question {
    fn new(flags: &str) -> Self {
        let scratch = Scratch::new();
        let homework = Homework::set(
            &scratch,
            "set",
            &format!("{flags} --count 1 --marks 5 --seed s"),
        );
        let parts = parts_of(&homework.codes[0][0]);
        Self {
            scratch,
            homework,
            parts,
        }
    }

    /// The marks for each answer.
    fn marks(&self, answers: &[Value]) -> Vec<u64> {
        let receipt = |(index, answer)| {
            self.homework
                .receipt(1, &format!("Pupil {index:03}"), json!({ "a": [answer] }))
        };
        self.scratch.write(
            "heap.txt",
            answers.iter().enumerate().map(receipt).collect::<String>(),
        );
        let totals = each(
            &self.scratch.json("mark set heap.txt --force")["pupils"],
            "total",
        );
        serde_json::from_value(totals).unwrap()
    }

    /// Each answer is squares such as "23 46", for (2, 3) and (4, 6).
    #[track_caller]
    fn assert_squares(&self, cases: &[(&str, u64)]) {
        let cells = self.parts[0]["cells"].as_array().unwrap();
        let cell = |square: &str| {
            let name = format!("({}, {})", &square[..1], &square[1..]);
            cells.iter().position(|cell| cell[2] == name).unwrap()
        };
        let answer = |&(squares, _): &(&str, u64)| {
            json!([squares.split_whitespace().map(cell).collect::<Vec<_>>()])
        };

        let marks = self.marks(&cases.iter().map(answer).collect::<Vec<_>>());
        let found: Vec<(&str, u64)> = cases
            .iter()
            .map(|&(squares, _)| squares)
            .zip(marks)
            .collect();
        assert_eq!(found, cases);
    }
}

#[test]
fn every_kind_gives_all_for_the_right_answer_and_nothing_for_none() {
    let games = ["chomp", "kayles", "race"]
        .map(|game| format!("--game {game} --kind move,win-in,blunder --count 3"));
    for flags in games
        .iter()
        .map(String::as_str)
        .chain([EVERY_KIND, "--game race --kind strip --count 1"])
    {
        let scratch = Scratch::new();
        let homework = Homework::set(
            &scratch,
            "set",
            &format!("{flags} --level 2 --marks 5 --seed s"),
        );
        let blanks: Vec<Vec<Value>> = (homework.codes[0].iter())
            .map(|code| parts_of(code).iter().map(blank_answer).collect())
            .collect();

        let count = blanks.len();
        scratch.write(
            "heap.txt",
            homework.receipt(1, "A", json!({})) + &homework.receipt(1, "B", json!({ "a": blanks })),
        );
        let results = scratch.json("mark set heap.txt");
        assert_eq!(
            each(&results["pupils"], "marks"),
            json!([vec![5; count], vec![0; count]]),
            "{flags}"
        );
        assert_eq!(each(&results["questions"], "blank"), json!(vec![1; count]));
    }
}

#[test]
fn a_map_loses_one_for_each_slip_and_none_for_what_follows_from_it() {
    Question::new("--kind map --wall-count 0 --size 6x6").assert_squares(&[
        ("11 23 32 46 64", 5),
        ("11 23 32 46", 4),
        ("11 23 32 46 64 66", 4),
        ("11 23 32", 3),
        // Without (2, 3), the rule gives (2, 4), then (5, 3), and then no other.
        ("11 24 32 53", 4),
        ("22", 0),
    ]);
}

#[test]
fn reach_loses_one_for_each_line() {
    Question::new("--kind reach --size 4x4 --at 3,3").assert_squares(&[
        ("13 23 31 32 11 22", 5),
        ("31 32 11 22", 4),
        ("23 32 11 22", 3),
        ("13 23 31 32 11 22 44 12", 3),
        ("44", 0),
    ]);
}

#[test]
fn winning_moves_earn_the_working_for_too_few_or_one_too_many() {
    Question::new("--kind move --size 8x8 --at 6,5").assert_squares(&[
        ("64 32", 5),
        ("64", 2),
        ("64 32 61", 2),
        ("64 32 61 62", 0),
        ("64 61", 0),
    ]);

    let lost = Question::new("--kind move --size 8x8 --at 4,6");
    assert_eq!(
        lost.marks(&[json!([[-1]]), json!([[]]), json!([[0]])]),
        [5, 0, 0]
    );
}

#[test]
fn a_slower_win_earns_the_working() {
    Question::new("--kind win-in --size 8x8 --at 6,5").assert_squares(&[
        ("32", 5),
        ("64", 2),
        ("61", 0),
        ("32 61", 0),
    ]);

    let winning = &Question::new("--kind move --game kayles --at 7").parts[0];
    let quick = Question::new("--kind win-in --game kayles --at 7");
    let options = 0..quick.parts[0]["options"].as_array().unwrap().len();
    let has = |part: &Value, option: usize| {
        part["accepted"]
            .as_array()
            .unwrap()
            .contains(&json!(option))
    };
    let worth = |option| match (has(&quick.parts[0], option), has(winning, option)) {
        (true, _) => 5,
        (false, true) => 2,
        (false, false) => 0,
    };

    let wanted: Vec<u64> = options.clone().map(worth).collect();
    assert!(wanted.contains(&2), "{wanted:?}");
    assert_eq!(
        quick.marks(&options.map(|option| json!([[option]])).collect::<Vec<_>>()),
        wanted
    );
}

#[test]
fn a_square_near_the_slip_earns_the_working() {
    // Without its cross on (2, 3), the map has one on (5, 3), and none on (6, 4).
    Question::new("--kind slip --size 6x6 --at 2,3").assert_squares(&[
        ("23", 5),
        ("21", 2),
        ("64", 2),
        ("41", 0),
        ("23 21", 0),
    ]);
}

#[test]
fn marking_everything_finds_nothing() {
    for flags in [
        "--kind hidden-walls",
        "--kind guess-rule",
        "--kind lookouts --size 6x6",
    ] {
        let question = Question::new(flags);
        let part = &question.parts[0];
        let count = part["cells"]
            .as_array()
            .or(part["options"].as_array())
            .unwrap()
            .len();
        let right: Vec<usize> = serde_json::from_value(right_answer(part)).unwrap();
        let wrong = (0..count).find(|item| !right.contains(item)).unwrap();

        let answers = [
            right[1..].to_vec(),
            [&right[1..], &[wrong]].concat(),
            vec![wrong],
            (0..count).collect(),
        ];
        assert_eq!(
            question.marks(&answers.map(|answer| json!([answer]))),
            [4, 4, 0, 0],
            "{flags}"
        );
    }
}

#[test]
fn nim_takes_an_empty_field_for_no_move() {
    let every_heap = Question::new("--kind nim --at \"3 5 7\"");
    let answers = [
        json!([[1, 1, 1]]),
        json!([[1, 0, ""]]),
        json!([[1, 1, 2]]),
        json!([["one", 1, 1]]),
    ];
    assert_eq!(every_heap.marks(&answers), [5, 2, 0, 0]);

    let one_heap = Question::new("--kind nim --at \"2 4 7\"");
    assert_eq!(
        one_heap.marks(&[json!([["", "", 1]]), json!([[0, 0, 0]])]),
        [5, 0]
    );
}

#[test]
fn a_grundy_value_that_follows_from_a_wrong_one_costs_nothing_more() {
    // The bottom row is 0, 1, 2, 3. With 5 in its second square, the third would be 1.
    let question = Question::new("--kind grundy --size 4x4 --at \"2,1 3,1 1,4\"");
    let fields = question.parts[0]["fields"].as_array().unwrap();
    let answer = |second: Value, third: u64| {
        let value = |field: &Value| match field.as_str().unwrap() {
            "(2, 1)" => second.clone(),
            "(3, 1)" => json!(third),
            _ => json!(3),
        };
        json!([fields.iter().map(value).collect::<Vec<_>>()])
    };

    let answers = [
        answer(json!(1), 2),
        answer(json!(5), 1),
        answer(json!(5), 4),
        answer(json!(""), 2),
    ];
    assert_eq!(question.marks(&answers), [5, 4, 3, 4]);
}

#[test]
fn each_of_two_parts_has_its_own_share() {
    for (flags, wanted) in [
        ("--kind blunder", [3, 2]),
        ("--kind blunder --game chomp", [3, 2]),
        ("--kind strip", [3, 2]),
        ("--kind strip --game race", [3, 2]),
        ("--kind sum", [2, 3]),
        ("--kind far", [2, 3]),
    ] {
        let question = Question::new(flags);
        let [first, second] = &question.parts[..] else {
            panic!("{flags} has two parts");
        };
        let answers = [
            json!([right_answer(first), blank_answer(second)]),
            json!([blank_answer(first), right_answer(second)]),
        ];
        assert_eq!(question.marks(&answers), wanted, "{flags}");
    }
}

#[test]
fn a_question_of_one_mark_is_all_or_nothing() {
    let scratch = Scratch::new();
    let homework = Homework::set(&scratch, "set", "--kind blunder --count 1 --seed s");
    let mut answers = homework.right_answers(1);
    answers[0][1] = json!([]);

    scratch.write(
        "heap.txt",
        homework.receipt(1, "A", json!({})) + &homework.receipt(1, "B", json!({ "a": answers })),
    );
    let results = scratch.json("mark set heap.txt");
    assert_eq!(
        (&results["outOf"], each(&results["pupils"], "total")),
        (&json!(1), json!([1, 0]))
    );
}
