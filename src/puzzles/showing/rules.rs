//! What a reader needs before some puzzles, said once: for each of their games, how to move, how to
//! win and how to start; then what "losing" means.

use itertools::Itertools;

use super::diagram::{game_diagram, moves_diagram};
use crate::document::{Block, Inline, Note, NoteKind, Style};
use crate::figures::BoardScene;
use crate::games::{Board, Ending, Piece};
use crate::input::Named;
use crate::locale::Locale;
use crate::problem::{Message, msg};
use crate::puzzles::Puzzle;
use crate::puzzles::boards::solved_board::SolvedBoard;
use crate::puzzles::kinds::lookouts::rules_diagram;
use crate::puzzles::parts::statement::{Briefing, Statement, Terms, Topic};
use crate::setup::{blocking_rules, is_invented, obstacle_rules, piece_name, piece_rules};

pub struct SharedRules {
    games: Vec<GameRules>,
    terms: Terms,
    /// A small board that shows a piece of the puzzles, and a wall if they have any.
    diagram: Option<BoardScene>,
    obstacles: Vec<Message>,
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

        // Every invented piece is called "the piece", so where there are several, each puzzle gives its own.
        let mut games: Vec<GameRules> = topics.map(game).collect();
        let mut obstacles = obstacle_rules(&boards, false);
        let pieces = boards.iter().map(|board| board.piece()).unique();
        let invented = pieces.filter(|&piece| is_invented(piece)).collect_vec();
        if invented.len() > 1 {
            for &piece in &invented {
                for game in &mut games {
                    game.moves.retain(|rule| *rule != piece_rules(piece));
                }
                obstacles.retain(|rule| !blocking_rules(piece).contains(rule));
            }
        }

        Self {
            games,
            obstacles,
            terms: briefings
                .iter()
                .map(|briefing| briefing.terms)
                .max()
                .unwrap_or(Terms::None),
            diagram: diagram(&boards).filter(|_| invented.len() <= 1),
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
        if let Some(board) = puzzle.board() {
            if self.has_several_pieces && sentences.is_empty() {
                sentences.push(msg!("rules-which-piece", piece = piece_name(board.piece())));
            }
            let obstacles = obstacle_rules(&[board], false).into_iter();
            sentences.extend(obstacles.filter(|rule| !self.obstacles.contains(rule)));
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

            if game.topic == Topic::Board {
                sentences.extend(self.obstacles.clone());
            }
            sentences.extend(game.goal.clone());
            if game.topic == Topic::Lookouts {
                sentences.extend(game.starts.clone());
            }
            if let Topic::Game(title) = game.topic {
                sentences.push((title.move_naming)());
            }
            let diagram = self.diagram.as_ref().filter(|_| game.topic == Topic::Board);
            if let Some(example) = diagram.and_then(|diagram| diagram.at) {
                let notation = locale.notation.name();
                sentences.push(msg!("rules-names", notation = notation, example = example));
            }

            if !sentences.is_empty() {
                paragraphs.push((game.topic, sentences));
            }
        }
        paragraphs
    }

    /// What the terms mean, then how to start.
    pub(super) fn advice(&self) -> Vec<Message> {
        let mut advice = match self.terms {
            Terms::None => Vec::new(),
            Terms::WinningAndLosing => vec![msg!("rules-outcomes")],
            Terms::CrossesAndRings => vec![msg!("rules-outcomes"), msg!("rules-marks")],
        };
        // Lookouts has no players, so its start needs no terms, and stands with its rules.
        let played = self
            .games
            .iter()
            .filter(|game| game.topic != Topic::Lookouts);
        advice.extend(played.flat_map(|game| game.starts.clone()));
        advice
    }

    /// Whether a reader of the others has already had all of these games' rules.
    pub fn repeat(&self, others: &Self, locale: &Locale) -> bool {
        self.paragraphs(locale) == others.paragraphs(locale) && self.terms <= others.terms
    }

    /// How to move and how to win.
    pub(super) fn of_play(&self, locale: &Locale) -> Vec<Message> {
        let games = self.paragraphs(locale).into_iter();
        games.flat_map(|(_, sentences)| sentences).collect()
    }

    /// All of it, for the terminal.
    pub fn sentences(&self, locale: &Locale) -> Vec<Message> {
        [self.of_play(locale), self.advice()].concat()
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

        let of_game = self.games.iter().find_map(|game| match game.topic {
            Topic::Game(title) => game_diagram(title).map(|scene| scene.draw(locale)),
            _ => None,
        });
        let of_moves = self
            .diagram
            .as_ref()
            .map(|scene| scene.draw(locale))
            .or(of_game);
        // No other game's diagram would explain Lookouts.
        let has_lookouts = self.games.iter().any(|game| game.topic == Topic::Lookouts);
        let of_lookouts = has_lookouts.then(|| rules_diagram().draw(locale));

        let drawings = of_lookouts.into_iter().chain(of_moves).collect_vec();
        let diagram = (!drawings.is_empty()).then(|| Block::figures(drawings));
        let title = locale.say(&msg!("rules-title", board = has_rules));
        Some(Block::Note(Box::new(Note {
            kind: NoteKind::Note,
            id: String::new(),
            title: vec![Inline::Text(title)],
            blocks: diagram.into_iter().chain(words).collect(),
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

        // With different amounts they are different games, and each says its own.
        if topic == Topic::Strip {
            moves.retain(|sentence| {
                briefings
                    .iter()
                    .all(|briefing| briefing.moves.contains(sentence))
            });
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
            Self::Lookouts => return msg!("rules-topic-lookouts"),
            Self::Game(title) => return msg!("rules-topic-game", game = (title.title)()),
        };
        msg!("rules-topic", topic = topic)
    }
}

/// The rules that a puzzle gives where it stands alone. The usual game on a board goes without
/// saying.
pub fn own_rules(puzzle: &Puzzle, briefing: &Briefing) -> Vec<Message> {
    let Some(solved) = puzzle.task.solved_board() else {
        return briefing
            .moves
            .iter()
            .chain(&briefing.goal)
            .cloned()
            .collect();
    };
    let piece = solved.board.piece();
    let is_teachers_own = solved.is_teachers_own();

    let mut sentences = Vec::new();
    if piece != Piece::Queen {
        sentences.extend(briefing.moves.clone());
    }
    if is_teachers_own {
        sentences.extend(obstacle_rules(&[&solved.board], false));
    }
    if solved.ending == Ending::Misere || (is_teachers_own && !solved.ends_at_home()) {
        sentences.extend(briefing.goal.clone());
    }
    sentences
}

/// For playing rather than solving: a diagram, and the rules. `walls` says that there are some to be
/// put down, even if the board has none.
pub fn board_rules(board: &Board, ending: Ending, walls: bool) -> (BoardScene, Vec<Message>) {
    let briefing = SolvedBoard::as_drawn(board, ending).briefing(Terms::None);
    let mut rules = briefing.moves;
    rules.extend(obstacle_rules(&[board], walls));
    rules.extend(briefing.goal);

    (moves_diagram(board.piece(), walls), rules)
}

/// It shows the piece that most needs showing: an invented one, or else the queen.
fn diagram(boards: &[&Board]) -> Option<BoardScene> {
    let pieces = boards.iter().map(|board| board.piece());
    let piece = pieces.min_by_key(|&piece| (!is_invented(piece), piece != Piece::Queen))?;
    let has_walls = boards.iter().any(|board| !board.walls().is_empty());
    Some(moves_diagram(piece, has_walls))
}
