## Loading

waiting = Loading…
failed = This did not load. Check your connection.
retry = Try again

## The course

title = Learn Sudoku
lead = From the rules to chains. Take the lessons in order, or open any one.
search = Find a lesson, in English or Chinese
# $count (Number)
found = { $count ->
        [0] No lesson goes by that name.
        [one] One lesson found.
       *[other] { $count } lessons found.
    }
begin = Start with the rules
# $title (String)
go-on = Next: { $title }
# $read (Number), $all (Number)
read-so-far = { $read } of { $all } lessons opened
# $title (String)
named = { $title }
# $titles (Messages)
builds-on-list = Builds on { SERIES($titles) }
read = Opened
learnt = Learnt
due = Time to review
# $right (Number), $attempts (Number)
score = { $right } of { $attempts } right

## A lesson

all-lessons = All lessons
other-lessons = Other lessons
no-such-lesson = There is no such lesson
this-technique = Lesson
practice = Practice
invitation = Now find one yourself, in a position that you have not seen. If there are several, any will do. Ask for a hint when you are stuck.
practise = Try a position

## Practice

# $title (String)
practice-of = Practice: { $title }
mixed = Mixed practice
review = Review
# $count (Number)
review-due = Review ({ $count } due)
nothing-to-practise = There is nothing to practise here now.
back-to-lesson = Back to the lesson
back-to-drill = Back to my answer
tool-pattern = Mark cells
tool-delete = Delete
tool-place = Place
tap-pattern = Tap each cell of the pattern.
tap-cell = Tap an empty cell, then choose a digit.
highlight = Highlight
# $digit (Digit)
highlight-digit = Show { $digit }s
check = Check
hint = Hint
show-argument = Show why
clear = Clear
next-drill = Next
keys = On the board, the arrow keys move, Space marks a cell, a digit deletes or places it, and Enter checks.

## Progress

your-progress = Your progress
where-it-lives = It is kept in this browser only. Export it to keep a copy, or to take it to another device.
export = Export to a file
import = Import a file
imported = The file's progress has been added to yours.
import-damaged = That is not a whole Pencilmark progress file. Nothing was changed.
import-newer = That file comes from a newer Pencilmark. Reload the page and try again. Nothing was changed.
storage-blocked = This browser does not let the site store anything, so your progress will be lost when you leave. You can export it from the list of lessons.
storage-full = This browser's storage is full, so new progress is not being saved. You can export it from the list of lessons.
storage-damaged = Your stored progress is damaged. It has been left as it is, and new progress is not being saved. You can export new progress from the list of lessons.
storage-newer = Your stored progress comes from a newer Pencilmark. It has been left as it is, and new progress is not being saved. Reload to get the newer version.
