heading = 解一道数独
paste-box = 题目
paste-here = 把数独题目粘贴到这里
type-in = 手动输入
pencil-marks = 候选数
open-file = 打开文件或图片
your-picture = 你的题目图片
read-as = 识别为：{ $format }
which-of = 共{ $count }道题，当前题号
next-puzzle = 下一题
write-as = 导出为…
copy = 复制
copied = 已复制
play-from-here = 从这里开始自己做
samples = 例题
sample-easy = 不用候选数
sample-subset = 隐性三数组
sample-fish = X-Wing
sample-wing = XY-Wing
sample-chain = 链
sample-escargot = AI Escargot（Arto Inkala作）
sample-inkala = Arto Inkala 2012年的难题

typing-help = 点一个格子，再输入数字，光标会自动移到下一格。用键盘时，按0或空格留空，按回车开始解题。
typing-at = 当前在{ $cell }，已输入{ $givens }个提示数。
typing-clash = 有数字重复了，请检查{ $cells }。
blank = 留空
erase = 删除
clear = 全部清空
solve-it = 开始解题
cancel = 取消

working = 正在计算…
cancelled = 已取消。
failed = 解题程序没能加载，或者中途停止了。你的题目还在。
retry = 重试
sample-shown = 例题
rating-under-way = 正在评级…
one-solution = 唯一解
stuck = 这道题有唯一解，但只用允许的技巧解不完。
multiple-solutions = 可能漏抄了提示数：这道题不止一个解。列出的步骤对每个解都成立。
find-slip = 找找哪里抄错了
no-solution = 这道题无解。
clash = 这道题无解：同一行、列或宫里有重复的数字。请检查{ $cells }。
mistake = 题目有唯一解，但当前盘面与它矛盾。
step-count = 共{ $count }步
key-steps = { $count }个关键步骤

unreadable-title = 还没有读到题目
unreadable-help = 请直接修改输入框里的文字，改好就会自动识别。一道题有81格，写成一行或九行都可以，空格用点或0表示。
waiting-title = 正在规划解法
waiting = 整条解法确定之后才会显示这一步，这样你读到的步骤就不会再变。
stopped-title = 后面还没有步骤
stopped = 还没算到这一步，计算就停止了。点“重试”可以把它算完。
solved-title = 解完了
solved = 所有格子都填好了。每一步都经过证明，没有一步靠猜。
already-full = 盘面已经填满，并且完全符合规则。
stuck-title = 卡在这里了
stuck-for-good = 在计算量的上限内没有找到下一步，而我们不靠猜。
stuck-by-choice = 只用现在开启的技巧，已经推不下去了。
multiple-title = 不止一个解
multiple-help = 可能漏抄了提示数。涂色的{ $count }格无法确定，请先核对这些格子。下面是其中两种填法。
solution = 解{ $number }
suspects = { $count ->
        [one] 如果是抄错了一个提示数，这样改就有唯一解。
       *[other] 如果是抄错了一个提示数，任选下面一处修改就有唯一解。最有可能的排在最前面。
    }
change-given = 把{ $cell }改成{ $digit }
clear-given = 清空{ $cell }
no-solution-title = 无解
no-solution-help = 这个盘面没法填完。请对照原题检查：可能有数字抄错了，或者填错了位置。
mistake-title = 盘面里有错
mistake-help = 有数字填错了，或者正确的候选数被删掉了。
show-mistakes = 错在哪里
mend-mistakes = 改正
repeated-digit = { $cell }填的{ $digit }和同一行、列或宫里的数字重复了。
notes-title = 候选数是不是只记了一部分？
notes-help = 好几个格子的候选数里都没有答案。如果本来就没打算标全，把其余的补上就行。
fill-in = 补全候选数
mend = 修改提示数
from-givens = 只保留提示数，从头解

back = 回到解法
other-moves = 其他走法
move-count = { $count ->
        [0] 这里没有可用的走法
        [one] 这里只有一种走法
       *[other] { $count }种走法，从易到难
    }
go-on = 按这种走法继续
move-made-title = 走完这一步
move-made = 盘面上是走完这一步的样子。可以从这里继续，也可以换一种走法。
why = 为什么？
pick = 想知道{ $cell }的哪个候选数对不对？也可以点别的格子。
pick-open = { $cell }已经填好了。请点一个空格，再选要问的候选数。
why-asked = { $cell }是不是{ $digit }？
why-true = 为什么{ $cell }是{ $digit }
why-false = 为什么{ $cell }不是{ $digit }
settled-title = 有结论了
settled-true = 以上步骤证明了{ $cell }就是{ $digit }。
settled-false = 以上步骤证明了{ $cell }不可能是{ $digit }。
unsettled-title = 无法确定
unsettled = 从这个盘面出发，只用允许的技巧无法判断{ $cell }是不是{ $digit }。

settings = 设置
settings-changed = 设置（已修改）
done = 完成
notation = 格子的写法
notation-rc = 行号加列号，如r4c5
notation-letters = 字母加数字，如D5
path = 解法
path-short = 精简：只保留必要的步骤
path-first = 逐步：每次都走最简单的一步
techniques = 技巧
techniques-help = 不想用的技巧可以关掉，解法会绕开它们。
family-count = { $on }/{ $total }
all-on = 开启全部技巧
keys = 快捷键
keys-help = ← 和 → 切换上一句、下一句，按住Shift则切换步骤。Home和End跳到开头和结尾。空格播放，S调速度，M显示候选数，O查看其他走法，W问为什么，Esc返回。按Tab进入盘面后，方向键逐格移动，回车选格，逗号和句号切换上一句、下一句。
