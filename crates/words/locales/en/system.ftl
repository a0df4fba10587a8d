## What the operating system refuses the command.

# $cause (Message)
cannot-print = Cannot write the results: { $cause }
no-thread = The system would not start another thread. Ask for fewer with --threads.

disk-full = The disk is full.
forbidden = Permission is denied.
read-only = The disk is read-only.
is-a-folder = It is a folder.
not-a-folder = Part of the path is not a folder.
file-too-large = The file has reached the largest size allowed.
# $detail (String)
other = The system reports “{ $detail }”.
