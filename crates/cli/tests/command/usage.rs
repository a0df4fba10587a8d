//! Mistakes on the command line, and the completions that prevent them.

use crate::run;

#[test]
fn each_kind_of_mistake_is_named_in_chinese() {
    for (line, cause) in [
        ("slove --lang zh", "没有名为“slove”的命令"),
        ("--lang=zh", "请指定一个命令"),
        ("solve --fromat json --lang zh", "不能使用参数“--fromat”"),
        ("solve --lang zh --format", "缺少取值"),
        ("solve --lang zh --path long", "short, first"),
        ("solve --lang zh --path first --path short", "只能写一次"),
        ("solve --without z-wings --lang zh", "没有哪种技巧或类别"),
        ("solve --notation a1 --lang zh", "请写 rc 或 letters"),
        ("count --limit 0 --lang zh", "整数"),
        ("generate --seed x --lang zh", "整数"),
        ("solve --note x --lang zh", "步骤的序号"),
        ("render -o a.svg --sheet --step 1 --lang zh", "同时使用"),
        ("solve --format json --title a --lang zh", "--title 不能和 --format json 同时使用"),
        ("solve --pictures a --lang zh", "--pictures 不能和 --format text 同时使用"),
        ("why --lang zh", "缺少必需的参数：--candidate"),
        ("why --candidate r0c1-5 --lang zh", "请写出单元格和数字"),
    ] {
        let done = run(&line.split(' ').collect::<Vec<_>>());
        let first = done.err.lines().next().unwrap_or_default();
        assert!(done.code == 2 && first.starts_with("pencilmark: "), "{line}: {done:?}");
        assert!(first.contains(cause), "{line}: {first}");
    }
    assert_eq!(run(&["--lang", "zh", "--help"]).err, "");
}

#[test]
fn every_shell_gets_the_commands_and_options() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let done = run(&["completions", shell]);
        assert!(done.code == 0 && done.out.contains("solve") && done.out.contains("without"));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn bash_completes_commands_and_ids() {
    for (words, expected) in [
        ("conv", "convert"),
        ("solve --without xyz", "xyz-wing"),
        ("steps --technique uniquen", "uniqueness"),
        ("rate --lang z", "zh"),
    ] {
        let script = format!(
            r#"eval "$("$0" completions bash)"; COMP_WORDS=(pencilmark {words})
            COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1))
            _pencilmark pencilmark "${{COMP_WORDS[-1]}}" "${{COMP_WORDS[-2]}}"; echo "${{COMPREPLY[@]}}""#
        );
        let offered = crate::feed(crate::in_shell(&script), std::io::empty());
        assert_eq!(offered.out.trim(), expected);
    }
}
