### The names and texts of items_tools.ron, in German. This translation is machine-made.

item-prospector_pickaxe = Schürferhacke
    .short-name = Hacke
    .description = Bricht Stein und steckt Erz und einige Steine ein. Halte sie gegen den Fels und geh los, oder unter deine Füße für einen Schacht.
item-miner_pickaxe = Bergmannshacke
    .short-name = Hacke
    .description = Bricht Schiefer und kommt schneller durch Stein.
item-tunneller_pickaxe = Stollenhacke
    .short-name = Hacke
    .description = Bricht Basalt und kommt schneller durch alles, was weicher ist.
item-ladder = Leiter
    .description = Ziehe sie einen Schacht hinauf und klettere mit Springen und Runter. Körner und Gegenstände fallen hindurch.
item-brush = Pinsel
    .description = Malt jedes Material und löscht.
    .how-to-get = Starte einen Sandkasten.
