## The board and its controls.

heading = Play Sudoku
timer = Show timer
open-in-solve = Open in Solve
new-puzzle = New puzzle
undo = Undo
redo = Redo
erase = Erase
check = Check
tool-digit = Digit
tool-mark = Pencil mark
tool-colour = Colour
many = Select many
automatic = Auto marks
restart = Restart
# $number (Digit)
colour = Colour { $number }
# $digit (Digit), $left (Number)
digit-left = { $digit }, with { $left } still to place
# $digit (Digit)
no-room = A { $digit } cannot be marked there: the cell is filled, or it already sees a { $digit }.
full-but-wrong = The grid is full, but something in it is wrong. Ask for a hint to find it.
keys-help = Arrows move, and with Shift they select more. Shift and a digit writes a mark. M switches to marks and C to colours. H gives a hint, K checks a cell, Z undoes and Y redoes.

## Checking one cell.

check-which = Choose a cell of your own first, and then check it.
# $cell (Cell), $digit (Digit)
digit-right = The { $digit } in { $cell } is right.
# $cell (Cell), $digit (Digit)
digit-wrong = The { $digit } in { $cell } is wrong.
# $cell (Cell)
marks-right = You have not ruled out the answer in { $cell }.
# $cell (Cell)
marks-wrong = The marks in { $cell } leave out its answer.
# $cell (Cell)
nothing-to-check = You have not decided anything in { $cell } yet.

## Hints.

hint = Hint
ask-technique = Technique?
ask-pattern = Pattern?
ask-argument = Explain it
apply = Apply it
close = Close
looking = Looking for the easiest step…
no-step = The solver found no step here within its limit of work.
failed = The solver could not be loaded, or it stopped.
retry = Try again
# $houses (HouseSet)
look-at = Look at { $houses }.
mistake = There is a mistake on the board. Look for it yourself, or ask where it is.
marks-doubted = Your digits are right, but somewhere your pencil marks leave out the answer. Is that a slip, or are they only notes?
only-notes = They are only notes
show-where = Show where
mend = Mend it
see-why = See why in Solve
# $cells (CellSet)
wrong-digits = { $cells ->
        [one] The digit in { $cells } is wrong.
       *[other] The digits in { $cells } are wrong.
    }
# $cells (CellSet)
wrong-marks = The marks in { $cells } leave out the answer.

## The review.

won = Solved!
# $time (String)
won-in = Solved in { $time }!
# $count (Number)
hints-taken = { $count ->
        [0] You found every step yourself.
        [one] You took a hint for one step. Here is its lesson.
       *[other] You took hints for { $count } steps. Here is what to study.
    }
# $times (Number), $open (Number)
needed = { $times ->
        [one] Needed once
       *[other] Needed { $times } times, first
    } with { $open ->
        [one] one cell
       *[other] { $open } cells
    } to go.
practise = Practise
see-solution = See it explained

## Choosing a puzzle.

back = Back to the game
dealing = Getting the puzzle ready…
by-technique = Or choose by technique
your-own = Paste your own
play-it = Play it
faulty = This puzzle does not have exactly one solution, so it cannot be played.
find-the-slip = Find the slip
unfinished = Unfinished games
discard = Delete
discarded = This game is deleted.
# $open (Number), $time (String)
saved-game = Go on after { $time }, with { $open ->
        [one] one cell
       *[other] { $open } cells
    } to go

## Storage.

storage-blocked = This browser blocks storage, so the game will be lost when you leave the page.
storage-full = The browser’s storage is full, so your latest moves are not saved.
storage-damaged = The saved game for this puzzle is damaged. It has been left as it is, and your moves are not being saved.
storage-newer = A newer version of Pencilmark saved this game. Reload to get that version. Until then, your moves are not being saved.
overwrite = Replace it with this game
