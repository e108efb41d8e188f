from sheetgen.desktop import run

run()
