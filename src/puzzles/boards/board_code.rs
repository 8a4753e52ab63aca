//! How a code stores a board, and squares on it.

use super::solved_board::SolvedBoard;
use crate::games::{Board, Ending, Piece, Size, Square};
use crate::puzzles::LONGEST_SIDE;
use crate::puzzles::parts::digits::{CodeReader, CodeWriter};

/// In the order in which codes store them.
const PIECES: [Piece; 4] = [Piece::Queen, Piece::Rook, Piece::King, Piece::Maharaja];
/// Room for pieces to come.
const PIECE_PLACES: u64 = 8;

impl SolvedBoard {
    pub fn write(&self, code: &mut CodeWriter) {
        write_rules(self.board.piece(), self.ending, code);
        write_size(self.size(), code);
        self.write_squares(self.board.walls(), code);
    }

    pub fn read(code: &mut CodeReader) -> Option<Self> {
        let (piece, ending) = read_rules(code)?;
        let size = read_size(code)?;
        let walls = read_squares(size, code)?;

        let board = Board::new(size, piece).with_walls(walls).ok()?;
        Some(Self::new(board, ending))
    }

    pub fn write_square(&self, square: Square, code: &mut CodeWriter) {
        code.put(self.size().index(square) as u64, self.size().area());
    }

    /// A square where the piece can stand.
    pub fn read_square(&self, code: &mut CodeReader) -> Option<Square> {
        let index = code.take(self.size().area())?;
        let square = self.size().square(index as usize);
        if self.board.is_wall(square) {
            return None;
        }
        Some(square)
    }

    pub fn write_squares(&self, squares: &[Square], code: &mut CodeWriter) {
        let mut indices: Vec<u64> = squares
            .iter()
            .map(|&square| self.size().index(square) as u64)
            .collect();
        indices.sort_unstable();

        code.set(&indices, self.size().area());
    }

    pub fn read_squares(&self, code: &mut CodeReader) -> Option<Vec<Square>> {
        read_squares(self.size(), code)
    }
}

fn write_rules(piece: Piece, ending: Ending, code: &mut CodeWriter) {
    let is_usual = piece == Piece::Queen && ending == Ending::Normal;
    code.flag(is_usual);
    if is_usual {
        return;
    }

    let index = PIECES
        .iter()
        .position(|&known| known == piece)
        .expect("every piece is in the list");
    code.put(index as u64, PIECE_PLACES);
    code.flag(ending == Ending::Misere);
}

fn read_rules(code: &mut CodeReader) -> Option<(Piece, Ending)> {
    let is_usual = code.flag()?;
    if is_usual {
        return Some((Piece::Queen, Ending::Normal));
    }

    let piece = *PIECES.get(code.take(PIECE_PLACES)? as usize)?;
    let ending = Ending::misere_if(code.flag()?);
    Some((piece, ending))
}

fn write_size(size: Size, code: &mut CodeWriter) {
    let is_usual = size == Size::CHESS;
    code.flag(is_usual);
    if !is_usual {
        code.put(size.width() - 1, LONGEST_SIDE);
        code.put(size.height() - 1, LONGEST_SIDE);
    }
}

fn read_size(code: &mut CodeReader) -> Option<Size> {
    let is_usual = code.flag()?;
    if is_usual {
        return Some(Size::CHESS);
    }

    let width = code.take(LONGEST_SIDE)? + 1;
    let height = code.take(LONGEST_SIDE)? + 1;
    Size::new(width, height).ok()
}

fn read_squares(size: Size, code: &mut CodeReader) -> Option<Vec<Square>> {
    let indices = code.set(size.area())?;
    let squares = indices.into_iter().map(|index| size.square(index as usize));
    Some(squares.collect())
}
