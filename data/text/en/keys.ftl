### The names of actions, keys and mouse buttons.

## What a key can be bound to

action-walk-left = Walk left
action-walk-right = Walk right
action-talk = Talk, trade or use
action-jump = Jump
action-down = Go down
action-inventory = Inventory
action-use = Use
action-use-other = Carry or remove
action-pick-structure = Pick structure
action-turn-left = Turn left
action-turn-right = Turn right
action-undo = Undo building
action-redo = Redo building
action-slot = Slot { $number }
action-focus-up = Window: up
action-focus-down = Window: down
action-focus-left = Window: left
action-focus-right = Window: right
action-switch-grid = Shop: switch grid
action-confirm = Window: confirm
action-take-half = Bag: take half
action-lock = Bag: lock
action-sort = Bag: sort
action-drop = Bag: drop
action-unlock-all = Unlock all (debug)
action-console = Console
action-drink = Drink a potion
action-guide = Guide
action-stack-to-chests = Stack onto chests in reach
action-take-one = Bag: take one
action-gather = Bag: gather
action-take-all = Chest: take all
action-store-all = Chest: store all
action-rename = Chest: rename
action-filter = Machine: filter. Shop: search
action-copy = Copy an area
action-paste = Paste the copy
action-production = Production figures
action-map = Map
action-hints = Read hints again
action-next-row = Hotbar: next row
action-previous-slot = Previous slot
action-next-slot = Next slot
action-pocket-ore = Pocket ore as you dig
action-zoom-in = Zoom in
action-zoom-out = Zoom out
action-action-list = List of actions
action-quick-move = Window: move or trade all
action-previous-group = Shop: previous group
action-next-group = Shop: next group

## Binding keys

binding-conflict = { $key } is both "{ $first }" and "{ $second }"
binding-escape = Escape always goes back, and cannot be bound
binding-too-many = An action has at most { $count } bindings
# Stands in a hint for an action that has no key.
key-unbound = ({ $action }: no key)

## Keys. Letters, digits, punctuation and F1 to F24 are shown as they are.

key-with-ctrl = { key-ctrl }+{ $key }
# $key is a digit or a sign on the number pad.
key-numpad = Num { $key }
key-numpad-enter = Num Enter
key-num-lock = Num Lock
key-alt = Alt
key-right-alt = Right Alt
key-ctrl =
    { PLATFORM() ->
        [macos] Cmd
       *[other] Ctrl
    }
key-right-ctrl = Right { key-ctrl }
key-shift = Shift
key-right-shift = Right Shift
key-super = Super
key-right-super = Right Super
key-backspace = Backspace
key-caps-lock = Caps Lock
key-menu = Menu
key-enter = Enter
key-escape = Esc
key-space = Space
key-tab = Tab
key-delete = Del
key-end = End
key-home = Home
key-insert = Insert
key-page-down = Page Down
key-page-up = Page Up
key-pause = Pause
key-print-screen = Print Screen
key-scroll-lock = Scroll Lock
key-down = Down
key-left = Left
key-right = Right
key-up = Up
key-ro = Ro
key-yen = Yen

## Mouse buttons

mouse-left = Left click
mouse-right = Right click
mouse-middle = Middle click
mouse-back = Mouse back
mouse-forward = Mouse forward
# The same inside a hint, as in "Hold the left mouse button".
mouse-left-in-sentence = the left mouse button
mouse-right-in-sentence = the right mouse button
mouse-middle-in-sentence = the middle mouse button

## A gamepad's buttons. While one is used, a message whose key ends in `-pad` stands in for the one without.

pad-south = A
pad-east = B
pad-north = Y
pad-west = X
pad-lefttrigger = LB
pad-righttrigger = RB
pad-lefttrigger2 = LT
pad-righttrigger2 = RT
pad-select = View
pad-start = Start
pad-leftthumb = L3
pad-rightthumb = R3
pad-dpadup = D-pad up
pad-dpaddown = D-pad down
pad-dpadleft = D-pad left
pad-dpadright = D-pad right
pad-stickup = L-stick up
pad-stickdown = L-stick down
pad-stickleft = L-stick left
pad-stickright = L-stick right
