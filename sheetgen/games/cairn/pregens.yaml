# What `sheetgen generate --game cairn` rolls. A background's gear takes at most six slots: with
# what everyone gets and an oddment, that leaves one free. Its age is one that suits it.

game: cairn
pregens: Fen folk
everyone:
  gold: 3d6
  inventory: [Rations (3 uses), Torch (3 uses)]
tables:
  background:
    - background: Peat cutter
      best: str
      age: 2d12+21
      description: You have dug up things that the bog was keeping for later.
      inventory:
        - Turf spade (d8)
        - Bog-oak buckler (1 Armor)
        - Plank
        - Brick of peat (3 uses, smokes heavily)
      tables:
        bond:
          - bonds: You found a body in the peat with your face, and a ring that you now wear.
          - bonds: You cut a drain that let something out of the mere. It still leaves you eels.
    - background: Toll-bridge guard
      best: str
      age: 2d12+23
      description: You kept one bridge, and you know every way of lying about a cart.
      inventory:
        - Halberd (d10, bulky)
        - Kettle helmet (1 Armor)
        - Signal horn
        - Toll tokens (petty)
      tables:
        bond:
          - bonds: You let one wagon over without looking inside. The town beyond is empty now.
          - bonds: The thing under the bridge took half of every toll. You left owing it a month.
    - background: Charcoal burner
      best: wil
      age: 2d12+22
      description: You can watch a fire for six nights together, and you know what else watches.
      inventory:
        - Billhook (d8)
        - Scorched jerkin (1 Armor)
        - Sack of charcoal
        - Tinderbox (petty)
      tables:
        bond:
          - bonds: A stranger warmed itself at your mound all winter, and promised to come when you call.
          - bonds: You burned a tree that you should not have. Its saplings turn up wherever you sleep.
    - background: Eel catcher
      best: dex
      age: 2d12+20
      description: Cold water, slick hands and no end of patience.
      inventory:
        - Eel spear (d8)
        - Wicker trap
        - Waders
        - Pot of grease (3 uses)
      tables:
        bond:
          - bonds: The oldest eel in the river bought its life with directions to a drowned chapel.
          - bonds: Your brother went down to free a trap. Some nights the line still tugs in your old code.
    - background: Plague-cart driver
      best: wil
      age: 2d12+23
      description: You never caught it, and nobody has forgiven you.
      inventory:
        - Body hook (d6)
        - Waxed coat (1 Armor)
        - Handbell
        - Quicklime (2 uses)
        - Beaked mask (petty)
      tables:
        bond:
          - bonds: One of your passengers sat up and gave you a letter to deliver.
          - bonds: You know which noble was still breathing when the family loaded her on.
    - background: Disgraced falconer
      best: dex
      age: 2d12+24
      description: The bird left, and took your good name with it.
      inventory:
        - Hunting bow (d6, bulky)
        - Thick gauntlet
        - Lure on a cord
        - Silver whistle (petty)
      tables:
        bond:
          - bonds: The baron's falcon was the baron's daughter. You untied her on purpose.
          - bonds: Every few days a hawk drops a bone at your feet. They are starting to make a hand.
    - background: Salt smuggler
      best: dex
      age: 2d12+21
      description: You know each path that the excise does not.
      inventory:
        - Long knife (d6)
        - Shuttered lantern
        - Bag of salt (3 uses)
        - False-bottomed keg
      tables:
        bond:
          - bonds: Your best customer pours all that salt in a ring around one farmhouse, and you are late.
          - bonds: You left your partner holding the mules. She is out of prison next month.
    - background: Bell ringer
      best: str
      age: 2d12+24
      description: Half deaf, and strong as a door from the shoulders up.
      inventory:
        - Iron clapper (d8)
        - Bell rope
        - Padded cap (1 Armor)
        - Wax earplugs (petty)
      tables:
        bond:
          - bonds: You rang thirteen once, by mistake, and something kept the appointment.
          - bonds: Your bell was stolen. You can feel it in your teeth whenever it is rung.
    - background: Hedge surgeon
      best: dex
      age: 2d12+26
      description: Quick, cheap and right more often than not.
      inventory:
        - Bone saw (d6)
        - Bandages (3 uses)
        - Strong spirits (2 uses)
        - Needle and gut (petty)
      tables:
        bond:
          - bonds: You cut a small iron key out of a soldier who had no wound.
          - bonds: A patient whom you lost follows you about, offering advice on the others.
    - background: Mushroom warden
      best: wil
      age: 2d12+24
      description: Somebody has to tell the rings where to stop.
      inventory:
        - Sickle (d6)
        - Glowing fungus in a jar
        - Sleepcap spores (1 use)
        - Truffle fork
      tables:
        bond:
          - bonds: You ate one that you could not name, and now you know where it wants to be planted.
          - bonds: The ring behind the mill has been moving toward the manor, a yard a night.
    - background: Deserter
      best: str
      age: 2d10+18
      description: You walked away from a war, and kept the boots.
      inventory:
        - Arming sword (d8)
        - Brigandine (1 Armor, bulky)
        - Stolen map
        - Forged discharge (petty)
      tables:
        bond:
          - bonds: Your company died to the last soldier on the day you left. They are still marching.
          - bonds: You carry the pay chest's only key. The chest is somewhere behind enemy lines.
    - background: Candle maker
      best: wil
      age: 2d12+23
      description: You have learned what different fats show by their light.
      inventory:
        - Dipping iron (d6)
        - Candles (6 uses)
        - Block of wax
        - Grave-tallow taper (1 use, shows footprints)
      tables:
        bond:
          - bonds: You made a candle as long as your mother's life, and somebody has lit it.
          - bonds: An abbey orders one black candle a year. This year it has ordered four hundred.
    - background: Wolf-bounty hunter
      best: dex
      age: 2d12+22
      description: Paid by the ear, and lately troubled by their shape.
      inventory:
        - Crossbow (d8, bulky)
        - Wolfskin (1 Armor)
        - Iron trap
        - Scent lure (2 uses)
      tables:
        bond:
          - bonds: The last wolf that you shot was wearing a wedding ring.
          - bonds: A grey she-wolf dragged you out of a frozen river. You have not told the guild.
    - background: Well digger
      best: str
      age: 2d12+23
      description: You have been further down than most, and listened.
      inventory:
        - Pickaxe (d8)
        - Miner's helmet (1 Armor)
        - Rope and bucket
        - Hazel rod (petty)
      tables:
        bond:
          - bonds: At ninety feet you struck a slate roof, and someone knocked back.
          - bonds: Each well that you ever dug went dry on the same morning.
    - background: Runaway novice
      best: wil
      age: 2d4+14
      description: You learned to read, and then read the wrong shelf.
      inventory:
        - Iron candlestick (d6)
        - Stolen chronicle
        - Holy water (2 uses)
        - Ink and pen (petty)
      tables:
        bond:
          - bonds: The chronicle lists each abbot's death, including the next three.
          - bonds: Your friend took the blame and the vow of silence. You mean to go back for her.
    - background: Tinker
      best: dex
      age: 2d12+24
      description: Pots mended, knives ground, news carried, nothing guaranteed.
      inventory:
        - Tin shears (d6)
        - Pot-lid shield (1 Armor)
        - Solder and tools
        - Small mirror (petty)
      tables:
        bond:
          - bonds: You mended a kettle for an old woman in the woods, and she paid you a wish that you dare not spend.
          - bonds: You have ground the same knife in five villages, for five owners, each newly widowed.
    - background: Drover
      best: str
      age: 2d12+23
      description: You have walked cattle through places where armies turned back.
      inventory:
        - Ox goad (d8)
        - Oiled leather coat (1 Armor)
        - Halter rope
        - Salt lick (3 uses)
      tables:
        bond:
          - bonds: You always leave one beast at the standing stone. Last year you kept it.
          - bonds: Sixty head walked into a hillside, and their owner wants them or you.
    - background: Sin eater
      best: wil
      age: 2d10+30
      description: You take bread from the chests of the dead, and all that comes with it.
      inventory:
        - Blackthorn cudgel (d6)
        - Wooden bowl
        - Funeral loaf (2 uses)
        - Two pennies (petty)
      tables:
        bond:
          - bonds: You swallowed a murder that was never found out, and you remember where the body is.
          - bonds: A saint's bread was the worst you ever tasted. Pilgrims must not find out why.
    - background: Tourney squire
      best: str
      age: 2d4+14
      description: You know all about knights, having been the one who cleaned them.
      inventory:
        - Flanged mace (d8)
        - Chainmail (2 Armor, bulky)
        - Tin of polish
        - Lady's favor (petty)
      tables:
        bond:
          - bonds: Your knight died a year ago. You have won two tourneys in his armor since.
          - bonds: You loosened a saddle girth for ten gold pieces, and the rider has not walked again.
    - background: Mole catcher
      best: dex
      age: 2d12+21
      description: Small quarry, fine wire, and an ear always to the ground.
      inventory:
        - Paired trowels (d6+d6)
        - Moleskin waistcoat (1 Armor)
        - Wire snares
        - Smoke pellets (3 uses)
      tables:
        bond:
          - bonds: The moles are all leaving in one direction, and they are carrying things.
          - bonds: A molehill turned up a coin, then a tooth, then a note addressed to you.
    - background: Mummer
      best: dex
      age: 2d12+20
      description: You have played the dragon, the doctor and Death, often in one evening.
      inventory:
        - Stage sword (d6, sharper than it looks)
        - Three masks
        - Flash powder (2 uses)
        - Greasepaint (petty)
      tables:
        bond:
          - bonds: There were six in your troupe, but seven took the bow.
          - bonds: You played the duke so well that his wife has asked you to keep it up.
    - background: Boundary walker
      best: wil
      age: 2d10+29
      description: You beat the parish bounds each year, so that they hold.
      inventory:
        - Iron-tipped staff (d8)
        - Measuring chain
        - Rowan stakes (4 uses)
        - Lump of chalk (petty)
      tables:
        bond:
          - bonds: This year the walk took a day longer, and you passed a village that nobody knows.
          - bonds: You moved one marker stone for a bribe. The forest noticed.
  oddment:
    - inventory: [Crowbar]
    - inventory: [Fishing net]
    - inventory: [Ten-foot pole]
    - inventory: [Bag of marbles]
    - inventory: [Grappling hook]
    - inventory: [Blanket]
    - inventory: [Cooking pot]
    - inventory: [Iron spikes (4 uses)]
    - inventory: [Flask of oil (2 uses)]
    - inventory: [Ball of twine]
    - inventory: [Cowbell]
    - inventory: [Jar of glue (2 uses)]
    - inventory: [{name: Spellbook (Slack Water), note: A current that you can see stops for ten breaths.}]
    - inventory: [{name: Spellbook (Borrowed Voice), note: Until dusk you speak as whoever last spoke to you.}]
    - inventory: [{name: Spellbook (Firm Footing), note: "Mud, snow or marsh bears you for a hundred paces."}]
    - inventory: [{name: Spellbook (Tell the Bees), note: Insects carry ten words to someone whom you name.}]
    - inventory:
        - name: Heron’s eye (2 charges)
          note: See through still water.
          recharge: stand an hour on one leg.
    - inventory:
        - name: Widow’s candle (1 charge)
          note: Its smoke drifts to the nearest grave.
          recharge: sit up with the dead.
    - inventory:
        - name: Toll penny (3 charges)
          note: A gate or a door takes it for its key.
          recharge: pay a stranger’s way.
  look:
    - traits: Long-boned and stooping.
    - traits: Short, with a broken nose.
    - traits: Freckled to the fingertips.
    - traits: One white eyebrow.
    - traits: Square-jawed and sunburned.
    - traits: Pox-marked and handsome.
    - traits: Thin, in a larger person's coat.
    - traits: Weathered like a gatepost.
    - traits: Shaven-headed, with jug ears.
    - traits: Neat, but for the hands.
    - traits: Gap-toothed and ruddy.
    - traits: Pale, with a long plait.
  manner:
    - traits: Speaks slowly, and only once.
    - traits: Hums when afraid.
    - traits: Counts things aloud.
    - traits: Laughs at the wrong moment.
    - traits: Always sits facing the door.
    - traits: Apologizes to animals.
    - traits: Has a proverb for it.
    - traits: Whittles while listening.
    - traits: Whispers indoors.
    - traits: Never uses anyone's name.
    - traits: Eats as if timed.
  virtue:
    - traits: Loyal.
    - traits: Openhanded.
    - traits: Hard to frighten.
    - traits: Patient.
    - traits: Truthful.
    - traits: Quick to forgive.
    - traits: Curious.
    - traits: Cheerful in the rain.
    - traits: Fair to enemies.
    - traits: First to volunteer.
  vice:
    - traits: Keeps a grudge.
    - traits: Cannot pass a wager.
    - traits: Has to have the last word.
    - traits: Pockets small things.
    - traits: Sleeps through anything.
    - traits: Believes every rumor.
    - traits: Hates to be thanked.
    - traits: Never admits to being lost.
    - traits: Boasts after one drink.
  omen:
    - omens: The rooks have built on the ground this year.
    - omens: Milk left out overnight is found with a thumbprint in it.
    - omens: The river ran backward for an hour, and came back warm.
    - omens: Children in three villages have the same new skipping rhyme.
    - omens: All the dogs face north when they sleep.
    - omens: Apples are ripening with no seeds inside.
    - omens: There is a new star, and it shows by day in wells.
    - omens: The scarecrows are nearer the houses each morning.
    - omens: Frost comes in the shape of writing.
    - omens: Nobody has died in the parish since harvest, though some should have.
    - omens: The old road has been swept.
    - omens: Echoes have begun to arrive first.
    - omens: Bread will not rise within sight of the hill.
