### The words of the HUD and the windows.

## In several windows

gold-amount = { $gold }g
so-many-of = { $count } / { $most }
no-key = (no key)
not-collected = (not collected)
not-unlocked = (locked)
button-lock = Lock
button-unlock = Unlock
held-drop = Drop
held-locked = Locked
grids-mouse = Shift-click: across   ·   { key-ctrl }-click: ten   ·   Right click: one   ·   Right-drag: half   ·   In a drag, wheel: amount, Shift: spread
grids-keys = { $confirm }: pick up   ·   Shift+{ $confirm }: send across   ·   { key-ctrl }+{ $confirm }: ten   ·   { $half }: half   ·   { $one }: one   ·   { $gather }: gather   ·   Shift while holding: spread
grids-keys-pad = { $confirm }: pick up   ·   { $quick }: send across   ·   { $half }: half   ·   Right stick and { $click }: point and click
grids-mouse-pad = { $click }: click, or hold to drag   ·   { $quick }: send across   ·   D-pad: back to the cells
group-all = All
hotbar-row-key = { $row }

## The detail pane

detail-quantity = Quantity: { $count }
detail-against = vs. your { $item }
detail-durability = Durability { $left } / { $most }
detail-worn-out = Worn out. It does nothing until it is repaired.
detail-locked = Locked against selling and dropping.
detail-unknown = The game's data no longer has this. It is kept until it comes back.

## The HUD, and labels in the world

hud-level = LEVEL { $level }  ·  { $name }
hud-order = ORDER { $level }  ·  { $name }
hud-goals = { $count } GOALS, IN ANY ORDER
hud-brush-keys = { $build }: paint   ·   { $remove }: erase   ·   { $pick }: take up a material, or in the air choose one
hud-boost = { $name }  { $seconds } s
hud-building-keys = { $build }: build   ·   { $remove }: remove   ·   { $left }/{ $right }: turn   ·   { $pick }: pick   ·   { $undo }: undo   ·   Esc: done
hud-building-keys-pad = { $build }: build   ·   { $remove }: remove   ·   { $right }: turn   ·   { $pick }: pick   ·   { $undo }: undo   ·   { pad-east }: done
hud-copying-keys = { $build }: drag over what to copy   ·   Esc: done
hud-copying-keys-pad = { $build }: drag over what to copy   ·   { pad-east }: done
hud-pasting-keys = { $build }: paste   ·   { $left }/{ $right }: mirror   ·   { $undo }: undo   ·   { $copy }: copy again   ·   Esc: done
hud-pasting-keys-pad = { $build }: paste   ·   { $right }: mirror   ·   { $undo }: undo   ·   { pad-east }: done
hud-turning-keys = { $right }: turn it   ·   { $pick }: pick it   ·   { $remove }: take what it carries
hud-gamepad-keys = Right stick: aim   ·   { $build }: use   ·   { $bag }: inventory   ·   { $list }: guide, hints and more
hud-pocketing-keys = Hold { $pocket } as you dig, and the ore goes into your bag
hud-spilling-keys = Hold { $pocket } as you dig, and the ore falls as grains
hud-held = Held for { $count } / { $most } s
hud-want = { $name }: { $count } / { $most }
hud-want-rate = { $name }: { $count } / { $most } a minute
hud-purity = Purity: { $percent }% / { $wanted }%
hud-purity-wanted = It must be { $wanted }% pure
world-trade-prompt = Press { $key } to trade
world-talk-prompt = Press { $key } to talk
world-use-prompt = Press { $key } to use
world-own-prompt = { $key }: { $prompt }
world-carrying = Carrying { $grains }
world-too-far = { $name } (too far)
world-distance = { $metres } m
world-unlocked-all = Every structure is unlocked, to try out. { $key } again takes that back
world-unlocks-taken-back = The structures that you have not earned are locked again

## The inventory

inventory-title = INVENTORY
inventory-tools = TOOLS
inventory-structures = STRUCTURES
inventory-recipes = MAKE BY HAND
inventory-recipes-and-structures = MAKE AND BUILD
inventory-make = Click or { $confirm } makes it. With Shift: all that you can.
inventory-make-pad = { $confirm } makes it, and { $quick } all that you can.
inventory-bag = BAG
inventory-worn = WORN
inventory-stats = STATS
inventory-drop = Drop
inventory-sort = Sort
inventory-on-slot = slot { $slot }
inventory-in-row = row { $row }, slot { $slot }
inventory-point = Point at anything to read about it.
inventory-nothing-worn = { $place }: nothing is worn here.
inventory-drag-hint = Drag items onto the hotbar, or point at one and press a slot's key
inventory-drag-hint-pad = { pad-west } puts what you have chosen on the hotbar
inventory-mouse = Shift-click: equip   ·   Right-drag: half   ·   { key-ctrl }: ten   ·   Double click: gather   ·   In a drag, wheel: amount, Shift: spread
inventory-keys = { $confirm }: pick up   ·   Shift+{ $confirm }: wear, or to hotbar   ·   { $half }: half   ·   { $one }: one   ·   { $gather }: gather   ·   { $lock }: lock   ·   { $sort }: sort   ·   { $drop }: drop   ·   { $guide }: guide
inventory-keys-pad = { $confirm }: pick up   ·   { $quick }: wear, or to hotbar   ·   { $half }: half   ·   { $lock }: lock   ·   Right stick and { $click }: point and click   ·   { pad-east }: close
inventory-mouse-pad = { $click }: click, or hold to drag   ·   { $quick }: wear, or to hotbar   ·   { pad-east }: close

## The merchant

merchant-title = MERCHANT
merchant-stock = STOCK
merchant-bag = YOUR BAG
merchant-restock-in = New stock in { $time }
merchant-restock-next-visit = New stock at your next visit
merchant-nothing = Nothing here. Choose something to buy or to sell.
merchant-price = Price: { $gold }g
merchant-offer = Sell: { $gold }g
merchant-buy-back = Yours again for what he paid, until he restocks.
merchant-buy-one = Buy one
merchant-buy-all = Buy all
merchant-sell-one = Sell one
merchant-sell-all = Sell all
merchant-buy-some = Buy { $count }
merchant-sell-some = Sell { $count }
merchant-buy-up-to = Buy up to { $count }
merchant-sell-up-to = Sell up to { $count }
merchant-buy-all-of = Buy all { $count }
merchant-sell-all-of = Sell all { $count }
# $trade is one of the eight above.
merchant-total = { $trade }: { $gold }g
merchant-barter-price = Price: { $costs }
merchant-barter-total = { $trade }: { $costs }
merchant-amount = Amount
merchant-question = You have nothing else that digs as hard as your { $name }. Sell it all the same?
merchant-yes = Sell it
merchant-no = Keep it
merchant-mouse = Right click: trade one   ·   Shift-click: the stack   ·   Type a number: that many
merchant-mouse-pad = { $click }: select   ·   { $confirm }: trade one   ·   { $quick }: the stack
merchant-buying-keys = { $confirm }: buy one   ·   Shift+{ $confirm }: buy all   ·   { $switch }: to your bag
merchant-selling-keys = { $confirm }: sell one   ·   Shift+{ $confirm }: sell all   ·   { $switch }: to the stock
merchant-buying-keys-pad = { $confirm }: buy one   ·   { $quick }: buy all   ·   { $switch }: to your bag
merchant-selling-keys-pad = { $confirm }: sell one   ·   { $quick }: sell all   ·   { $switch }: to the stock
merchant-search = { $search }: search
merchant-search-pad = { $previous }/{ $next }: group
merchant-searching = Search: { $text }
merchant-searching-keys = Type a name   ·   Enter: choose among these   ·   Esc: show all

## A machine

machine-recipes = RECIPES
machine-status = STATUS
machine-batch = ONE BATCH TAKES
machine-inside = INSIDE
machine-automatic = Automatic
machine-automatic-note = Makes what it can of what it is fed
machine-seconds = { $seconds } s
machine-input = { $needed } (has { $has })
machine-input-and-bag = { $needed } (has { $has }), { $bag } in your bag
machine-possible = { $time }, can be made
machine-show-possible = Only what can be made
machine-show-all = Show all
machine-no-recipe = Choose a recipe, or feed it.
machine-nothing-inside = Nothing
machine-load = Load from bag
machine-take-back = Take all back
machine-keys = { $up }/{ $down }: choose   ·   { $load }: load from your bag   ·   { $empty }: take all back   ·   { $filter }: filter   ·   { $right }: to the cells   ·   Esc: close
machine-keys-pad = D-pad: choose   ·   { $load }: load from your bag   ·   { $quick }: take all back   ·   { pad-east }: close

## A chest

chest-rename = Rename
chest-take-all = Take all
chest-store-all = Store all
chest-stack = Stack onto
chest-pick-up = Pack up the chest
chest-sells = This chest feeds a bin. What is not locked will be sold.
chest-keys = { $take }: take all   ·   { $store }: store all   ·   { $stack }: stack onto chests in reach   ·   { $sort }: sort   ·   { $lock }: lock   ·   { $rename }: rename   ·   { $guide }: guide   ·   Esc: close
chest-keys-pad = { $lock }: lock   ·   { pad-east }: close
chest-renaming-keys = Type a name   ·   Enter: keep it   ·   Esc: leave it as it was

## The guide

guide-title = GUIDE
guide-prompt = Type to search
guide-prompt-pad = { pad-lefttrigger }/{ pad-righttrigger }: group
guide-count =
    { $count ->
        [one] { $count } entry
       *[other] { $count } entries
    }
guide-nothing = Nothing has that name.
guide-sources = COMES FROM
guide-uses = IS USED IN
guide-sells = SELLS
guide-drops = DROPS
guide-keys = Up/Down: choose   ·   Page Up/Down: group   ·   Tab: next list   ·   Enter or click: follow a link   ·   Left: back   ·   Esc: close
guide-keys-pad = D-pad: choose   ·   { pad-lefttrigger }/{ pad-righttrigger }: group   ·   { pad-north }: next list   ·   { pad-south }: follow a link   ·   { pad-east }: close

## The menu

menu-title = PAUSED
menu-resume = Resume
menu-save = Save
menu-settings = Settings
menu-return-to-start = Stuck? Return to the start
menu-new-game = New game
menu-quit = Quit
menu-controls = Controls
menu-defaults = Restore the defaults
menu-back = Back
menu-keep-playing = Keep playing this one
menu-start-over = Start a new game
menu-previous = Load the save before it
menu-keep-digging = Keep digging
new-game-title = NEW GAME
new-game-question = Start again from nothing? This game is kept, under Load on the title screen.
menu-title-screen = Title screen
menu-continue = Continue
menu-campaigns = New Game
menu-load = Load
menu-more = More
load-title = LOAD
save-label = { $campaign }  ·  Level { $level }  ·  { $minutes } min
save-label-won = { $campaign }  ·  Won  ·  { $minutes } min
save-label-no-goal = { $campaign }  ·  { $minutes } min
save-facts = Level { $level }: { $name }   ·   { $gold }g
save-facts-won = Every level is done   ·   { $gold }g
save-label-needs-mods = { $campaign }  ·  Needs { $mods }  ·  { $minutes } min
save-needs-mods = This game was played with mods that are off or gone: { $mods }. What they added is kept.
save-no-campaign = No campaign has its scene, { $scene }.
save-only-previous = The save is gone. The one before it is under Load, on the title screen.
game-unplayable = { $name }  ·  Cannot be played
menu-mods = Mods
menu-begin = Begin
menu-sandbox = Sandbox
menu-other-seed = Another seed
world-seed = Seed: { $seed }
world-note = Type a number for a seed of your own. The same seed gives the same world.
world-note-pad = The same seed gives the same world.
world-sandbox-note = Everything is free, nothing hurts, and a brush paints any material.
mods-title = MODS
mods-on = { $name }: on
mods-off = { $name }: off
mods-note = What you own from a mod is kept while the mod is off.
mods-keys = Enter: switch   ·   Drop a zip here to install it
mods-keys-pad = { pad-south }: switch   ·   { pad-east }: back
mods-refused = The game would not start like that: { $why }
mods-left-out = The mod { $name } is off, because the game does not start with it: { $why }
mods-installed = { $name } is installed, and on. It is under Mods.
mods-not-installed = { $file } was not installed: { $why }
mods-needs = it needs these mods to be on first: { $mods }
mods-too-deep = This mod does nothing, because its files lie one folder too deep. Move what is in { $inner } up into mods/{ $folder }.
bad-save-title = THE SAVE CANNOT BE LOADED
bad-save-note = Whatever you choose, that file is kept.
ending-title = EVERY GOAL IS MET
ending-record = { $minutes } min   ·   { $built } built   ·   { $gold }g

## Settings and controls

settings-title = SETTINGS
settings-keys = Arrows: choose and change   ·   Esc: back
settings-keys-pad = D-pad: choose and change   ·   { pad-east }: back
settings-vsync-note = From the next start. Only the graphics driver can turn it off
setting-ui-scale = UI scale
setting-zoom = Zoom
setting-fullscreen = Fullscreen
setting-vsync = Vsync
setting-vsync-driver = Driver's choice
setting-volume = Volume
setting-music-volume = Music
setting-effects-volume = Effects
setting-wheel = Wheel direction
setting-language = Language
setting-on = On
setting-off = Off
setting-automatic = Automatic ({ $value })
setting-percent = { $percent }%
setting-factor = { $factor }×
setting-scale-limited = { $wanted }% ({ $fits }% fits)
setting-wheel-normal = Up is previous
setting-wheel-reversed = Up is next
setting-hotbar-click = Click on the hotbar
setting-hotbar-picks-up = Picks up
setting-hotbar-selects = Selects
controls-title = CONTROLS
controls-title-pad = GAMEPAD
controls-press-a-key = Press a key...
controls-press-a-key-pad = Press a button...
controls-conflict = { $more ->
        [0] Conflict: { $conflict }
       *[other] Conflict: { $conflict }, and { $more } more
    }
controls-keys = Click or Enter: change   ·   Right click or Del: clear   ·   Esc: back
controls-keys-pad = { pad-south }: change   ·   { pad-west }: clear   ·   { pad-east }: back
controls-listening-keys = Press a key or a mouse button   ·   Esc: leave it as it is
controls-listening-keys-pad = Press a button   ·   { pad-east }: leave it as it is

## Saving and reloading

saved = Saved
saved-nowhere = This game has no save file
saved-not-on-quit = { $why }. Quit again to leave without saving.
saved-aside = Kept as { $file }
data-reloaded = Data reloaded
errors-heading = The data has errors. The game goes on with what was last good.
errors-more = ...and { $count } more: run "overburden check"
console-help = Commands: { $commands }

## Windows that are only a list

list-choose-keys = Click or { $confirm }: choose   ·   Esc: close
list-choose-keys-pad = { $confirm }: choose   ·   { pad-east }: close
actions-title = ACTIONS
key-in-list = { $list }, then "{ $action }"
key-along-hotbar = { $previous } or { $next } (slot { $slot })
sieve-title = SIEVE
sieve-question = What should fall through? All else rides on.
sieve-nothing = Nothing
filter-title = FILTER
sensor-title = SENSOR
sensor-question = What should it look for in its block?
sensor-anything = Anything
gate-title = GATE
gate-question = What should it do while the nearest sensor sees something?
gate-opens = Open
gate-shuts = Shut
production-title = PRODUCTION
production-summary = In the last minute, bins earned { $gold }g. Machines stalled now: { $stalled }.
production-row = Made { $made }   ·   Used { $used }
production-graphs = The graphs show five minutes: made as bars, and used as a line.
production-grains = grains
production-keys = { $guide }: look it up   ·   Esc: close
production-keys-pad = { pad-east }: close

## The banner

banner-pay = { $gold }g earned{ $news ->
        [0] {""}
       *[other] . New: { $names }
    }
banner-order = Order { $number } filled
banner-died = You were knocked out

## The map

map-title = MAP
map-player = You
map-goal = Goal
map-merchant = Merchant
map-chest = Chest
map-waystone = Waystone
map-stalled = Stalled
map-keys = Esc: close
map-keys-pad = { pad-east }: close

## Hints that can be read again

hints-title = HINTS
journal-title = JOURNAL
dialogue-go-on = Go on
hints-keys = Esc: close
hints-keys-pad = { pad-east }: close

## A waystone

brush-title = BRUSH
brush-question = What should it paint?
waystone-title = WAYSTONE
waystone-question = Where to?
waystone-alone = It leads to other waystones, and you know of none yet.
waystone-near = Near { $name }
waystone-way = { $down } m { $way ->
        [up] up
       *[down] down
    }, { $across } m { $side ->
        [left] to the left
       *[right] to the right
    }
