//! What a table asks for besides puzzles: marks, reasons, and questions in the teacher's own words.

use crate::input::{Fields, Written};
use crate::lessons::Passage;
use crate::problem::msg;

const USUAL_LINES: u64 = 3;

/// Any of these may be left open.
#[derive(Clone, Copy, Default)]
pub struct Scoring {
    /// For each question.
    pub marks: Option<u64>,
    /// Whether each puzzle also asks why.
    pub explain: Option<bool>,
    lines: Option<u64>,
}

impl Scoring {
    pub fn read(fields: &mut Fields) -> Self {
        Self {
            marks: fields.number("marks", 0..=100),
            explain: fields.get("explain"),
            lines: fields.number("lines", 0..=20),
        }
    }

    pub fn write(self, out: &mut Written) {
        out.put("marks", self.marks);
        out.put("explain", self.explain);
        out.put("lines", self.lines);
    }

    /// These, with `others` for those that are left open.
    pub fn or(self, others: Self) -> Self {
        Self {
            marks: self.marks.or(others.marks),
            explain: self.explain.or(others.explain),
            lines: self.lines.or(others.lines),
        }
    }

    /// Only those that `others` leave open.
    pub fn without(self, others: Self) -> Self {
        Self {
            marks: self.marks.filter(|_| others.marks.is_none()),
            explain: self.explain.filter(|_| others.explain.is_none()),
            lines: self.lines.filter(|_| others.lines.is_none()),
        }
    }

    /// `marks = 0` takes a question out of the marks that the others have.
    pub fn worth(self) -> Option<u64> {
        self.marks.filter(|&marks| marks > 0)
    }

    pub fn asks_why(self) -> bool {
        self.explain == Some(true)
    }

    /// Those of a puzzle's marks that go to its reason.
    pub fn for_reason(self) -> u64 {
        if self.asks_why() {
            self.worth().unwrap_or(0) / 2
        } else {
            0
        }
    }

    pub fn lines(self) -> u64 {
        self.lines.unwrap_or(USUAL_LINES)
    }
}

/// A question's marks, by who can give them.
#[derive(Clone, Copy)]
pub struct MarkShares {
    /// For what the program can check.
    pub puzzle: u64,
    /// For words, which only the teacher can judge.
    pub written: u64,
}

impl MarkShares {
    pub fn all(self) -> u64 {
        self.puzzle + self.written
    }
}

#[derive(Clone)]
pub struct WrittenQuestion {
    pub question: Passage,
    pub answer: Option<Passage>,
}

impl WrittenQuestion {
    pub fn read(fields: &mut Fields) -> Option<Self> {
        let answer = Passage::read_illustrated(fields, "answer");
        let question = Passage::read_illustrated(fields, "question");

        let question = question.filter(|question| !question.text.trim().is_empty());
        if question.is_none() && (fields.has("question") || answer.is_some()) {
            fields.report("question", msg!("missing-question"));
        }
        Some(Self {
            question: question?,
            answer,
        })
    }

    pub fn write(&self, out: &mut Written) {
        out.put("question", Some(&self.question.text));
        out.put("answer", self.answer.as_ref().map(|answer| &answer.text));
    }
}
