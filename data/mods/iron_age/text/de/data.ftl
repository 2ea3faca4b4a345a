### The names and texts of this mod's RON files, in German. This translation is machine-made.

mod-iron_age = Eisenzeit
    .description = Eisen in der tiefsten Höhle, ein Schmied, Rostkäfer und ein sechstes Level.

item-iron_ore = Eisenerz
    .short-name = Eisen
    .description = Vom Ende der tiefsten Höhle. Schmilzt zu Eisen und lässt sich wieder zu Körnern ausschütten.
item-iron_ingot = Eisenbarren
    .short-name = Eisen
    .description = Härter als Bronze. Die Presse macht daraus Eisenausrüstung.
item-iron_sword = Eisenschwert
    .short-name = Schwert
    .description = Bleibt scharf, selbst am Panzer eines Käfers.
item-iron_pickaxe = Eisenhacke
    .short-name = Hacke
    .description = Geht durch Stein wie eine Schaufel durch Sand.
item-iron_helmet = Eisenhelm
    .short-name = Helm
    .description = Hält dir Steine und Schleime vom Kopf fern.
item-iron_chestplate = Eisenharnisch
    .short-name = Harnisch
    .description = Hält fast alles ab und bremst dich ein wenig.
item-iron_shield = Eisenschild
    .short-name = Schild
    .description = Eisen von Rand zu Rand.
item-spring_boots = Federstiefel
    .short-name = Stiefel
    .description = Eine Eisenfeder unter jeder Sohle.
item-speed_potion = Tempotrank
    .short-name = Tempo
    .description = Für den langen Rückweg aus den tiefen Höhlen.
item-satchel = Ranzen
    .description = Benutze ihn, und deine Tasche hat für immer eine Reihe mehr.
item-ruby = Rubin
    .label = Edelstein
    .description = Hin und wieder hat ein Rostkäfer einen verschluckt. Der Händler zahlt gut dafür.

material-iron_vein = Eisenader
material-iron_ore = Eisenerz

pool-blacksmith = Schmied
creature-rust_beetle = Rostkäfer

level-the_iron_age = Die Eisenzeit
    .goal = Fülle den tiefsten Eimer mit Eisen
hint-iron = Rotes Eisen liegt am Ende der Höhle. Jeder Barren braucht 3 Eisenerz und 2 Kohle.
ending = Von bloßen Händen bis zum Eisen: Alle Eimer sind voll. Die Mine gehört dir, also grabe weiter.
