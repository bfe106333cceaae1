"""The browser as a board: one web page that runs the device's code.

For every frame, page/game/game.ts hands the time and the inputs to guest/, which runs on
MicroPython's WebAssembly build. It gets back the canvas's verbs, which page/screen/painter.ts
carries out at the device's own resolution. The scripts know no rule of the game.
"""
