# Tables for `sheetgen generate --game cairn`. A background's gear takes at most six slots:
# with what everyone gets and an oddment, that leaves one free. `ages` are the youngest and oldest.

everyone:
  - Rations (3 uses)
  - Torch (3 uses)

backgrounds:
  - name: Peat cutter
    leans_on: str
    ages: [18, 50]
    description: You have dug up things that the bog was keeping for later.
    gear:
      - Turf spade (d8)
      - Bog-oak buckler (1 Armor)
      - Plank
      - Brick of peat (3 uses, smokes heavily)
    bonds:
      - You found a body in the peat with your face, and a ring that you now wear.
      - You cut a drain that let something out of the mere. It still leaves you eels.
  - name: Toll-bridge guard
    leans_on: str
    ages: [22, 50]
    description: You kept one bridge, and you know every way of lying about a cart.
    gear:
      - Halberd (d10, bulky)
      - Kettle helmet (1 Armor)
      - Signal horn
      - Toll tokens (petty)
    bonds:
      - You let one wagon over without looking inside. The town beyond is empty now.
      - The thing under the bridge took half of every toll. You left owing it a month.
  - name: Charcoal burner
    leans_on: wil
    ages: [20, 50]
    description: You can watch a fire for six nights together, and you know what else watches.
    gear:
      - Billhook (d8)
      - Scorched jerkin (1 Armor)
      - Sack of charcoal
      - Tinderbox (petty)
    bonds:
      - A stranger warmed itself at your mound all winter, and promised to come when you call.
      - You burned a tree that you should not have. Its saplings turn up wherever you sleep.
  - name: Eel catcher
    leans_on: dex
    ages: [16, 50]
    description: Cold water, slick hands and no end of patience.
    gear:
      - Eel spear (d8)
      - Wicker trap
      - Waders
      - Pot of grease (3 uses)
    bonds:
      - The oldest eel in the river bought its life with directions to a drowned chapel.
      - Your brother went down to free a trap. Some nights the line still tugs in your old code.
  - name: Plague-cart driver
    leans_on: wil
    ages: [22, 50]
    description: You never caught it, and nobody has forgiven you.
    gear:
      - Body hook (d6)
      - Waxed coat (1 Armor)
      - Handbell
      - Quicklime (2 uses)
      - Beaked mask (petty)
    bonds:
      - One of your passengers sat up and gave you a letter to deliver.
      - You know which noble was still breathing when the family loaded her on.
  - name: Disgraced falconer
    leans_on: dex
    ages: [25, 50]
    description: The bird left, and took your good name with it.
    gear:
      - Hunting bow (d6, bulky)
      - Thick gauntlet
      - Lure on a cord
      - Silver whistle (petty)
    bonds:
      - The baron's falcon was the baron's daughter. You untied her on purpose.
      - Every few days a hawk drops a bone at your feet. They are starting to make a hand.
  - name: Salt smuggler
    leans_on: dex
    ages: [20, 48]
    description: You know each path that the excise does not.
    gear:
      - Long knife (d6)
      - Shuttered lantern
      - Bag of salt (3 uses)
      - False-bottomed keg
    bonds:
      - Your best customer pours all that salt in a ring around one farmhouse, and you are late.
      - You left your partner holding the mules. She is out of prison next month.
  - name: Bell ringer
    leans_on: str
    ages: [25, 50]
    description: Half deaf, and strong as a door from the shoulders up.
    gear:
      - Iron clapper (d8)
      - Bell rope
      - Padded cap (1 Armor)
      - Wax earplugs (petty)
    bonds:
      - You rang thirteen once, by mistake, and something kept the appointment.
      - Your bell was stolen. You can feel it in your teeth whenever it is rung.
  - name: Hedge surgeon
    leans_on: dex
    ages: [28, 50]
    description: Quick, cheap and right more often than not.
    gear:
      - Bone saw (d6)
      - Bandages (3 uses)
      - Strong spirits (2 uses)
      - Needle and gut (petty)
    bonds:
      - You cut a small iron key out of a soldier who had no wound.
      - A patient whom you lost follows you about, offering advice on the others.
  - name: Mushroom warden
    leans_on: wil
    ages: [24, 50]
    description: Somebody has to tell the rings where to stop.
    gear:
      - Sickle (d6)
      - Glowing fungus in a jar
      - Sleepcap spores (1 use)
      - Truffle fork
    bonds:
      - You ate one that you could not name, and now you know where it wants to be planted.
      - The ring behind the mill has been moving toward the manor, a yard a night.
  - name: Deserter
    leans_on: str
    ages: [19, 40]
    description: You walked away from a war, and kept the boots.
    gear:
      - Arming sword (d8)
      - Brigandine (1 Armor, bulky)
      - Stolen map
      - Forged discharge (petty)
    bonds:
      - Your company died to the last soldier on the day you left. They are still marching.
      - You carry the pay chest's only key. The chest is somewhere behind enemy lines.
  - name: Candle maker
    leans_on: wil
    ages: [22, 50]
    description: You have learned what different fats show by their light.
    gear:
      - Dipping iron (d6)
      - Candles (6 uses)
      - Block of wax
      - Grave-tallow taper (1 use, shows footprints)
    bonds:
      - You made a candle as long as your mother's life, and somebody has lit it.
      - An abbey orders one black candle a year. This year it has ordered four hundred.
  - name: Wolf-bounty hunter
    leans_on: dex
    ages: [22, 48]
    description: Paid by the ear, and lately troubled by their shape.
    gear:
      - Crossbow (d8, bulky)
      - Wolfskin (1 Armor)
      - Iron trap
      - Scent lure (2 uses)
    bonds:
      - The last wolf that you shot was wearing a wedding ring.
      - A grey she-wolf dragged you out of a frozen river. You have not told the guild.
  - name: Well digger
    leans_on: str
    ages: [22, 50]
    description: You have been further down than most, and listened.
    gear:
      - Pickaxe (d8)
      - Miner's helmet (1 Armor)
      - Rope and bucket
      - Hazel rod (petty)
    bonds:
      - At ninety feet you struck a slate roof, and someone knocked back.
      - Each well that you ever dug went dry on the same morning.
  - name: Runaway novice
    leans_on: wil
    ages: [16, 23]
    description: You learned to read, and then read the wrong shelf.
    gear:
      - Iron candlestick (d6)
      - Stolen chronicle
      - Holy water (2 uses)
      - Ink and pen (petty)
    bonds:
      - The chronicle lists each abbot's death, including the next three.
      - Your friend took the blame and the vow of silence. You mean to go back for her.
  - name: Tinker
    leans_on: dex
    ages: [24, 50]
    description: Pots mended, knives ground, news carried, nothing guaranteed.
    gear:
      - Tin shears (d6)
      - Pot-lid shield (1 Armor)
      - Solder and tools
      - Small mirror (petty)
    bonds:
      - You mended a kettle for an old woman in the woods, and she paid you a wish that you dare not spend.
      - You have ground the same knife in five villages, for five owners, each newly widowed.
  - name: Drover
    leans_on: str
    ages: [22, 50]
    description: You have walked cattle through places where armies turned back.
    gear:
      - Ox goad (d8)
      - Oiled leather coat (1 Armor)
      - Halter rope
      - Salt lick (3 uses)
    bonds:
      - You always leave one beast at the standing stone. Last year you kept it.
      - Sixty head walked into a hillside, and their owner wants them or you.
  - name: Sin eater
    leans_on: wil
    ages: [32, 50]
    description: You take bread from the chests of the dead, and all that comes with it.
    gear:
      - Blackthorn cudgel (d6)
      - Wooden bowl
      - Funeral loaf (2 uses)
      - Two pennies (petty)
    bonds:
      - You swallowed a murder that was never found out, and you remember where the body is.
      - A saint's bread was the worst you ever tasted. Pilgrims must not find out why.
  - name: Tourney squire
    leans_on: str
    ages: [16, 22]
    description: You know all about knights, having been the one who cleaned them.
    gear:
      - Flanged mace (d8)
      - Chainmail (2 Armor, bulky)
      - Tin of polish
      - Lady's favor (petty)
    bonds:
      - Your knight died a year ago. You have won two tourneys in his armor since.
      - You loosened a saddle girth for ten gold pieces, and the rider has not walked again.
  - name: Mole catcher
    leans_on: dex
    ages: [18, 50]
    description: Small quarry, fine wire, and an ear always to the ground.
    gear:
      - Paired trowels (d6+d6)
      - Moleskin waistcoat (1 Armor)
      - Wire snares
      - Smoke pellets (3 uses)
    bonds:
      - The moles are all leaving in one direction, and they are carrying things.
      - A molehill turned up a coin, then a tooth, then a note addressed to you.
  - name: Mummer
    leans_on: dex
    ages: [18, 48]
    description: You have played the dragon, the doctor and Death, often in one evening.
    gear:
      - Stage sword (d6, sharper than it looks)
      - Three masks
      - Flash powder (2 uses)
      - Greasepaint (petty)
    bonds:
      - There were six in your troupe, but seven took the bow.
      - You played the duke so well that his wife has asked you to keep it up.
  - name: Boundary walker
    leans_on: wil
    ages: [30, 50]
    description: You beat the parish bounds each year, so that they hold.
    gear:
      - Iron-tipped staff (d8)
      - Measuring chain
      - Rowan stakes (4 uses)
      - Lump of chalk (petty)
    bonds:
      - This year the walk took a day longer, and you passed a village that nobody knows.
      - You moved one marker stone for a bribe. The forest noticed.

oddments:
  - Crowbar
  - Fishing net
  - Ten-foot pole
  - Bag of marbles
  - Grappling hook
  - Blanket
  - Cooking pot
  - Iron spikes (4 uses)
  - Flask of oil (2 uses)
  - Ball of twine
  - Cowbell
  - Jar of glue (2 uses)

looks:
  - Long-boned and stooping
  - Short, with a broken nose
  - Freckled to the fingertips
  - One white eyebrow
  - Square-jawed and sunburned
  - Pox-marked and handsome
  - Thin, in a larger person's coat
  - Weathered like a gatepost
  - Shaven-headed, with jug ears
  - Neat, but for the hands
  - Gap-toothed and ruddy
  - Pale, with a long plait

manners:
  - Speaks slowly, and only once
  - Hums when afraid
  - Counts things aloud
  - Laughs at the wrong moment
  - Always sits facing the door
  - Apologizes to animals
  - Has a proverb for it
  - Whittles while listening
  - Whispers indoors
  - Never uses anyone's name
  - Eats as if timed

virtues:
  - Loyal
  - Openhanded
  - Hard to frighten
  - Patient
  - Truthful
  - Quick to forgive
  - Curious
  - Cheerful in the rain
  - Fair to enemies
  - First to volunteer

vices:
  - keeps a grudge
  - cannot pass a wager
  - has to have the last word
  - pockets small things
  - sleeps through anything
  - believes every rumor
  - hates to be thanked
  - never admits to being lost
  - boasts after one drink

omens:
  - The rooks have built on the ground this year.
  - Milk left out overnight is found with a thumbprint in it.
  - The river ran backward for an hour, and came back warm.
  - Children in three villages have the same new skipping rhyme.
  - All the dogs face north when they sleep.
  - Apples are ripening with no seeds inside.
  - There is a new star, and it shows by day in wells.
  - The scarecrows are nearer the houses each morning.
  - Frost comes in the shape of writing.
  - Nobody has died in the parish since harvest, though some should have.
  - The old road has been swept.
  - Echoes have begun to arrive first.
  - Bread will not rise within sight of the hill.
