### Messages that are no longer used, with their variables. An author's file may still name them.


studio-page-language = {""}
studio-tab-sheet = {""}
studio-row-hand-set = {""}
studio-raise = {""}
studio-add-row = {""}
studio-board = {""}
studio-board-more = {""}
studio-audience = {""}
studio-names-help = {""}
studio-columns = {""}
studio-columns-help = {""}
studio-pupils = {""}
studio-pupil-level = { $level }
studio-recipe-file-name = {""}
studio-drawing = {""}
studio-no-solution = {""}
studio-see-form = {""}
studio-file-too-large = {""}
studio-unreachable-hint = {""}
script-projector-back = {""}
script-projector-forward = {""}
script-projector-leave = {""}
script-projector-keys = {""}
