## Mistakes on the command line.

# $option (String)
no-value = { $option } needs a value.
# $option (String), $value (String), $advice (Message)
bad-value = “{ $value }” is no value for { $option }: { $advice }
# $argument (String)
unknown-argument = “{ $argument }” was not expected here.
# $command (String)
unknown-command = There is no command named “{ $command }”.
no-command = Name a command, such as solve.
# $options (String)
missing = This command needs { $options }.
# $option (String)
repeated = { $option } can be given only once.
# $option (String), $other (String)
conflict = { $option } cannot be used with { $other }.
other = The command line is not valid.

## What a value should have been. Clap prints these after a colon.

# $values (String)
choose-from = use one of { $values }
whole-number = write a whole number within its range
language = use `en` or `zh`
notation = use `rc` or `letters`
technique = no technique or family has this id; `pencilmark techniques` lists them
candidate = write a cell and a digit, such as r4c5-6 or D5-6
note = write a step's number from 1, then `=`, then the note
