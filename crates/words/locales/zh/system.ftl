cannot-print = 无法输出结果：{ $cause }
no-thread = 系统无法再启动新的线程。请用 --threads 减少线程数。

disk-full = 磁盘已满。
forbidden = 没有权限。
read-only = 磁盘是只读的。
is-a-folder = 这是一个文件夹。
not-a-folder = 路径中有一段不是文件夹。
file-too-large = 文件大小已达到系统允许的上限。
other = 系统报错“{ $detail }”。
