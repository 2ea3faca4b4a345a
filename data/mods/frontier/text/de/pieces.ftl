### The names and texts of this mod's pieces and materials, in German. This translation is machine-made.

item-chute = Rutsche
    .description = Körner, Flüssigkeiten und Gegenstände rutschen hinab. Ziehe seitwärts, um ein Gefälle zu legen.
item-crossing = Kreuzung
    .description = Setze sie dorthin, wo ein Band auf Aufzug, Rohr oder fallende Körner trifft. Alles läuft geradeaus weiter.
item-pump = Pumpe
    .description = Schickt die Flüssigkeit, die sie berührt, durch ihr Rohr, bis dessen Ende bedeckt ist.
item-pipe = Rohr
    .description = Ziehe es von einer Pumpe aus. Die Flüssigkeit kommt am Ende heraus.
item-filter = Filter
    .description = Ein Band, durch das ein Gegenstand fällt. Klicke darauf, um ihn zu wählen.
item-gate = Schieber
    .description = Eine Wand, die sich öffnet, solange der nächste Sensor etwas sieht. Ein Klick kehrt das um.
item-sensor = Sensor
    .description = Sieht die Körner in seinem Block und steuert nahe Schieber. Klicke darauf, um ein Material zu wählen.
item-silo = Silo
    .description = Lagert Pulver und gibt es vorn gleichmäßig ab. Ein Schieber davor hält es zurück.
item-hearth_smelter = Herdofen
    .short-name = Herd
    .description = Schmilzt Erz, solange Glut seine Unterseite berührt. Siebe die Asche unten aus und halte ihn trocken.
item-steam_hammer = Dampfhammer
    .short-name = Hammer
    .description = Schmiedet Bronze aus Kupferbarren und Zinnerz. Ihn treibt der Dampf, der an seinen Seiten aufsteigt.
item-crucible = Tiegel
    .short-name = Tiegel
    .description = Schmilzt Golderz mit der Lava, die oben oder seitlich hineinläuft, und hinterlässt Schlacke.

material-tin_lode = Zinnlager
