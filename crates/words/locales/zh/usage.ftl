no-value = { $option } 后面缺少取值。
bad-value = { $option } 的取值不能是“{ $value }”。{ $advice }
unknown-argument = 这里不能使用参数“{ $argument }”。
unknown-command = 没有名为“{ $command }”的命令。
no-command = 请指定一个命令，例如solve。
missing = 缺少必需的参数：{ $options }
repeated = { $option } 只能写一次。
conflict = { $option } 不能和 { $other } 同时使用。
other = 命令的写法有误，详情见下面的英文提示。

choose-from = 可选的取值有：{ $values }
whole-number = 请写一个允许范围内的整数。
language = 请写en或zh。
notation = 请写rc或letters。
technique = 没有哪种技巧或类别叫这个名字。运行pencilmark techniques可以查看全部名称。
candidate = 请写出单元格和数字，例如r4c5-6或D5-6。
note = 请先写步骤的序号（从1开始），再写等号和批注。
