//! What a reader needs before some puzzles, said once: for each of their games, how to move, how to
//! win and how to start; then what "losing" means.

use itertools::Itertools;

use crate::document::{Block, Inline, Note, NoteKind, Style};
use crate::figures::{BoardScene, Drawing};
use crate::games::{Board, Ending, Piece, Size, Square};
use crate::input::Named;
use crate::locale::Locale;
use crate::problem::{Message, msg};
use crate::puzzles::Puzzle;
use crate::puzzles::boards::solved_board::SolvedBoard;
use crate::puzzles::parts::statement::{Briefing, Statement, Terms, Topic};
use crate::setup::piece_name;

const EXAMPLE: Square = Square::new(5, 4);
const EXAMPLE_WALL: Square = Square::new(2, 4);

pub struct SharedRules {
    games: Vec<GameRules>,
    terms: Terms,
    /// A small board that shows a piece of the puzzles, and a wall if they have any.
    diagram: Option<Board>,
    has_several_pieces: bool,
}

/// What holds for all the puzzles on one topic.
struct GameRules {
    topic: Topic,
    moves: Vec<Message>,
    goal: Option<Message>,
    starts: Vec<Message>,
}

impl SharedRules {
    pub fn of<'a>(puzzles: impl IntoIterator<Item = (&'a Puzzle, &'a Statement)>) -> Self {
        let (puzzles, briefings): (Vec<&Puzzle>, Vec<&Briefing>) = puzzles
            .into_iter()
            .map(|(puzzle, statement)| (puzzle, &statement.briefing))
            .unzip();
        let boards: Vec<&Board> = puzzles.into_iter().filter_map(Puzzle::board).collect();

        let game = |topic: Topic| {
            let own = briefings
                .iter()
                .copied()
                .filter(|briefing| briefing.topic == topic);
            GameRules::of(topic, &own.collect_vec())
        };
        let topics = briefings.iter().map(|briefing| briefing.topic).unique();

        Self {
            games: topics.map(game).collect(),
            terms: briefings
                .iter()
                .map(|briefing| briefing.terms)
                .max()
                .unwrap_or(Terms::None),
            diagram: diagram(&boards),
            has_several_pieces: !boards.iter().map(|board| board.piece()).all_equal(),
        }
    }

    /// Leaves the rules and the terms, with nothing on how to start.
    pub fn drop_method(&mut self) {
        for game in &mut self.games {
            game.starts.clear();
        }
    }

    /// For rules that are not printed: each puzzle then says what its solver could not assume,
    /// which is a strip's amounts, and that the last move loses.
    pub fn leave_unsaid(&mut self, puzzles: &[Puzzle]) {
        let has_misere = (puzzles.iter()).any(|puzzle| puzzle.task.ending() == Ending::Misere);
        for game in &mut self.games {
            if game.topic == Topic::Strip {
                game.moves.clear();
            }
            if has_misere {
                game.goal = None;
            }
        }
    }

    /// The rules that a puzzle has to give for itself, under these.
    pub fn left_to_say(&self, puzzle: &Puzzle, briefing: &Briefing) -> Vec<Message> {
        let game = self.games.iter().find(|game| game.topic == briefing.topic);

        let mut sentences = briefing.moves.clone();
        sentences.retain(|sentence| !game.is_some_and(|game| game.moves.contains(sentence)));
        if let Some(board) = puzzle.board()
            && self.has_several_pieces
        {
            sentences.push(msg!("rules-which-piece", piece = piece_name(board.piece())));
        }
        if game.is_none_or(|game| game.goal != briefing.goal) {
            sentences.extend(briefing.goal.clone());
        }
        sentences
    }

    /// Each game's topic and sentences, with none that an earlier game has had.
    fn paragraphs(&self, locale: &Locale) -> Vec<(Topic, Vec<Message>)> {
        let mut moves_said: Vec<&Message> = Vec::new();
        let mut paragraphs = Vec::new();
        for game in &self.games {
            let mut sentences = game.moves.clone();
            sentences.retain(|sentence| !moves_said.contains(&sentence));
            moves_said.extend(&game.moves);

            let diagram = self.diagram.as_ref().filter(|_| game.topic == Topic::Board);
            if diagram.is_some_and(|board| !board.walls().is_empty()) {
                sentences.push(msg!("rules-walls"));
            }
            sentences.extend(game.goal.clone());
            if diagram.is_some() {
                let notation = locale.notation.name();
                sentences.push(msg!("rules-names", notation = notation, example = EXAMPLE));
            }

            if !sentences.is_empty() {
                paragraphs.push((game.topic, sentences));
            }
        }
        paragraphs
    }

    /// What the terms mean, then how to start.
    fn advice(&self) -> Vec<Message> {
        let mut advice = match self.terms {
            Terms::None => Vec::new(),
            Terms::WinningAndLosing => vec![msg!("rules-outcomes")],
            Terms::CrossesAndRings => vec![msg!("rules-outcomes"), msg!("rules-marks")],
        };
        advice.extend(self.games.iter().flat_map(|game| game.starts.clone()));
        advice
    }

    /// Whether a reader of the others has already had all of these games' rules.
    pub fn repeat(&self, others: &Self, locale: &Locale) -> bool {
        self.paragraphs(locale) == others.paragraphs(locale) && self.terms <= others.terms
    }

    /// All of it, for the terminal.
    pub fn sentences(&self, locale: &Locale) -> Vec<Message> {
        let games = self.paragraphs(locale).into_iter();
        games
            .flat_map(|(_, sentences)| sentences)
            .chain(self.advice())
            .collect()
    }

    /// The box for the top of a sheet or a chapter, unless there is nothing to say.
    pub fn block(&self, locale: &Locale) -> Option<Block> {
        let mut blocks = Vec::new();
        let paragraphs = self.paragraphs(locale);
        let has_rules = !paragraphs.is_empty();
        for (topic, sentences) in paragraphs {
            let mut content = vec![Inline::Text(locale.say_all(&sentences))];
            if self.games.len() > 1 {
                let lead = vec![Inline::Text(locale.say(&topic.lead()) + " ")];
                content.insert(0, Inline::Styled(Style::Emphasis, lead));
            }
            blocks.push(Block::Paragraph(content));
        }
        if !self.advice().is_empty() {
            blocks.push(Block::text(locale.say_all(&self.advice())));
        }
        self.boxed(blocks, has_rules, locale)
    }

    /// The same box, with someone else's words beside its diagram.
    pub fn block_with(&self, words: Vec<Block>, locale: &Locale) -> Option<Block> {
        self.boxed(words, true, locale)
    }

    fn boxed(&self, words: Vec<Block>, has_rules: bool, locale: &Locale) -> Option<Block> {
        if words.is_empty() {
            return None;
        }

        let diagram = self.diagram.iter().map(|board| with_moves(board, locale));
        let diagram = diagram.map(|drawing| Block::figures([drawing]));
        let title = locale.say(&msg!("rules-title", board = has_rules));
        Some(Block::Note(Box::new(Note {
            kind: NoteKind::Note,
            id: String::new(),
            title: vec![Inline::Text(title)],
            blocks: diagram.chain(words).collect(),
        })))
    }
}

impl GameRules {
    fn of(topic: Topic, briefings: &[&Briefing]) -> Self {
        let mut moves: Vec<Message> = Vec::new();
        let mut starts: Vec<Message> = Vec::new();
        for briefing in briefings {
            for sentence in &briefing.moves {
                if !moves.contains(sentence) {
                    moves.push(sentence.clone());
                }
            }
            starts.extend(
                briefing
                    .start
                    .clone()
                    .filter(|start| !starts.contains(start)),
            );
        }

        // Strips with different amounts are different games, and each says its own.
        if topic == Topic::Strip && !briefings.iter().map(|briefing| &briefing.moves).all_equal() {
            moves.clear();
        }

        let mut goals = briefings
            .iter()
            .filter_map(|briefing| briefing.goal.clone());
        let goal = goals.all_equal_value().ok();
        Self {
            topic,
            moves,
            goal,
            starts,
        }
    }
}

impl Topic {
    fn lead(self) -> Message {
        let topic = match self {
            Self::Board => "board",
            Self::Strip => "strip",
            Self::Nim => "nim",
            Self::TwoHeaps => "two-heaps",
            Self::Sum => "sum",
            Self::Sprouts => "sprouts",
        };
        msg!("rules-topic", topic = topic)
    }
}

/// The rules that a puzzle gives where it stands alone. The usual game on a board goes without
/// saying.
pub fn own_rules(puzzle: &Puzzle, briefing: &Briefing) -> Vec<Message> {
    let mut sentences = Vec::new();
    if puzzle
        .board()
        .is_none_or(|board| board.piece() != Piece::Queen)
    {
        sentences.extend(briefing.moves.clone());
    }
    if puzzle.board().is_none() || puzzle.task.ending() == Ending::Misere {
        sentences.extend(briefing.goal.clone());
    }
    sentences
}

/// For playing rather than solving: a diagram, and the rules with those of walls.
pub fn board_rules(
    board: &Board,
    ending: Ending,
    locale: &Locale,
) -> (Option<Drawing>, Vec<Message>) {
    let briefing = SolvedBoard::new(board.clone(), ending).briefing(Terms::None);
    let mut rules = briefing.moves;
    rules.push(msg!("rules-walls"));
    rules.extend(briefing.goal);

    let example = diagram(&[board]).and_then(|example| example.with_walls([EXAMPLE_WALL]).ok());
    (example.map(|example| with_moves(&example, locale)), rules)
}

fn with_moves(diagram: &Board, locale: &Locale) -> Drawing {
    let mut scene = BoardScene {
        at: Some(EXAMPLE),
        ..BoardScene::new(diagram)
    };
    scene.show_moves(EXAMPLE);
    scene.draw(locale)
}

fn diagram(boards: &[&Board]) -> Option<Board> {
    let pieces = boards.iter().map(|board| board.piece());
    let piece = pieces.min_by_key(|&piece| piece != Piece::Queen)?;
    let plain = Board::new(Size::new(EXAMPLE.column(), EXAMPLE.row()).ok()?, piece);

    if boards.iter().all(|board| board.walls().is_empty()) {
        return Some(plain);
    }
    plain.with_walls([EXAMPLE_WALL]).ok()
}
