### The materials and chests of the ruins, in German. This translation is machine-made.

material-old_brick = Altes Ziegelwerk
material-timber = Grubenholz

pool-ruin_stone = Nachlass der Bergleute
pool-ruin_shale = Vorräte der Gründer
pool-ruin_basalt = Vergrabener Schatz
