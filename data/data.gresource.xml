<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/underquill/Underquill">
    <file>examples/ambush.uqmap</file>
    <file>examples/caves.uqmap</file>
    <file>examples/crypt.uqmap</file>
    <file>examples/fortress.uqmap</file>
    <file>examples/hideout.uqmap</file>
    <file>examples/inn-and-crypt.uqmap</file>
    <file>examples/inn.uqmap</file>
    <file>examples/maze.uqmap</file>
    <file>examples/tomb.uqmap</file>
    <file>designs.json</file>
    <file>furnishings.json</file>
    <file>examples/valley.uqmap</file>
    <file>furniture/alchemy-bench-2.svg</file>
    <file>furniture/alchemy-bench.svg</file>
    <file>furniture/altar-dais.svg</file>
    <file>furniture/anchor.svg</file>
    <file>furniture/archery-target.svg</file>
    <file>furniture/armchair.svg</file>
    <file>furniture/armour-stand.svg</file>
    <file>furniture/arms-rack.svg</file>
    <file>furniture/ballista.svg</file>
    <file>furniture/barricade.svg</file>
    <file>furniture/basin-fountain.svg</file>
    <file>furniture/basket-2.svg</file>
    <file>furniture/basket-3.svg</file>
    <file>furniture/basket.svg</file>
    <file>furniture/bathtub.svg</file>
    <file>furniture/bearskin.svg</file>
    <file>furniture/bedroll-2.svg</file>
    <file>furniture/bedroll.svg</file>
    <file>furniture/bier.svg</file>
    <file>furniture/bollard.svg</file>
    <file>furniture/bone-pile.svg</file>
    <file>furniture/book-pile-2.svg</file>
    <file>furniture/book-pile.svg</file>
    <file>furniture/bookcase.svg</file>
    <file>furniture/bottle-shelf.svg</file>
    <file>furniture/box-2.svg</file>
    <file>furniture/box-3.svg</file>
    <file>furniture/box-stack-2.svg</file>
    <file>furniture/box-stack.svg</file>
    <file>furniture/box.svg</file>
    <file>furniture/bread-oven.svg</file>
    <file>furniture/bucket.svg</file>
    <file>furniture/bunk-2.svg</file>
    <file>furniture/bunk.svg</file>
    <file>furniture/burial-shelf.svg</file>
    <file>furniture/bush-2.svg</file>
    <file>furniture/bush.svg</file>
    <file>furniture/butcher-block.svg</file>
    <file>furniture/candelabrum.svg</file>
    <file>furniture/canopy-bed.svg</file>
    <file>furniture/carpet.svg</file>
    <file>furniture/cask-2.svg</file>
    <file>furniture/cask-3.svg</file>
    <file>furniture/cask.svg</file>
    <file>furniture/chimney.svg</file>
    <file>furniture/coal-heap.svg</file>
    <file>furniture/cobweb.svg</file>
    <file>furniture/coin-hoard.svg</file>
    <file>furniture/column-stump.svg</file>
    <file>furniture/cooking-pot.svg</file>
    <file>furniture/couch.svg</file>
    <file>furniture/counter.svg</file>
    <file>furniture/cradle.svg</file>
    <file>furniture/crystal-cluster.svg</file>
    <file>furniture/dissecting-table.svg</file>
    <file>furniture/double-bed-2.svg</file>
    <file>furniture/double-bed.svg</file>
    <file>furniture/double-bookcase.svg</file>
    <file>furniture/drain.svg</file>
    <file>furniture/dresser.svg</file>
    <file>furniture/dripstones-2.svg</file>
    <file>furniture/dripstones.svg</file>
    <file>furniture/effigy-tomb-2.svg</file>
    <file>furniture/effigy-tomb.svg</file>
    <file>furniture/fallen-column.svg</file>
    <file>furniture/fallen-statue.svg</file>
    <file>furniture/feast-table.svg</file>
    <file>furniture/fire-bowl.svg</file>
    <file>furniture/fire-ring.svg</file>
    <file>furniture/firewood.svg</file>
    <file>furniture/fishing-net.svg</file>
    <file>furniture/floor-medallion.svg</file>
    <file>furniture/folding-screen.svg</file>
    <file>furniture/font.svg</file>
    <file>furniture/forge.svg</file>
    <file>furniture/funeral-urn-2.svg</file>
    <file>furniture/funeral-urn.svg</file>
    <file>furniture/globe.svg</file>
    <file>furniture/gong.svg</file>
    <file>furniture/grain-sacks-2.svg</file>
    <file>furniture/grain-sacks.svg</file>
    <file>furniture/grave-slab-2.svg</file>
    <file>furniture/grave-slab.svg</file>
    <file>furniture/grave.svg</file>
    <file>furniture/grindstone.svg</file>
    <file>furniture/handcart.svg</file>
    <file>furniture/hay-bales-2.svg</file>
    <file>furniture/hay-bales.svg</file>
    <file>furniture/hearth.svg</file>
    <file>furniture/high-seat.svg</file>
    <file>furniture/idol.svg</file>
    <file>furniture/ingots.svg</file>
    <file>furniture/iron-cage.svg</file>
    <file>furniture/jars.svg</file>
    <file>furniture/jetty.svg</file>
    <file>furniture/keg-rack.svg</file>
    <file>furniture/kitchen-table-2.svg</file>
    <file>furniture/kitchen-table.svg</file>
    <file>furniture/knight-statue-2.svg</file>
    <file>furniture/knight-statue.svg</file>
    <file>furniture/lantern.svg</file>
    <file>furniture/lectern.svg</file>
    <file>furniture/log.svg</file>
    <file>furniture/long-bench.svg</file>
    <file>furniture/long-table.svg</file>
    <file>furniture/loom.svg</file>
    <file>furniture/manger.svg</file>
    <file>furniture/map-table.svg</file>
    <file>furniture/milestone.svg</file>
    <file>furniture/millstone.svg</file>
    <file>furniture/mine-track.svg</file>
    <file>furniture/mining-tools.svg</file>
    <file>furniture/nest.svg</file>
    <file>furniture/nightstand.svg</file>
    <file>furniture/open-tomb.svg</file>
    <file>furniture/ore-cart-2.svg</file>
    <file>furniture/ore-cart.svg</file>
    <file>furniture/orrery.svg</file>
    <file>furniture/outflow-pipe.svg</file>
    <file>furniture/pantry-shelf.svg</file>
    <file>furniture/pavilion.svg</file>
    <file>furniture/pedestal-2.svg</file>
    <file>furniture/pedestal.svg</file>
    <file>furniture/pew.svg</file>
    <file>furniture/pipe-organ.svg</file>
    <file>furniture/pit-props.svg</file>
    <file>furniture/potion-shelf.svg</file>
    <file>furniture/potted-plant.svg</file>
    <file>furniture/prayer-mat.svg</file>
    <file>furniture/privy-seat.svg</file>
    <file>furniture/raft.svg</file>
    <file>furniture/railing.svg</file>
    <file>furniture/refuse-heap-2.svg</file>
    <file>furniture/refuse-heap.svg</file>
    <file>furniture/ridge-tent-2.svg</file>
    <file>furniture/ridge-tent.svg</file>
    <file>furniture/roasting-spit.svg</file>
    <file>furniture/rocks-2.svg</file>
    <file>furniture/rocks-3.svg</file>
    <file>furniture/rocks.svg</file>
    <file>furniture/rope-coil.svg</file>
    <file>furniture/round-rug.svg</file>
    <file>furniture/rowing-boat-2.svg</file>
    <file>furniture/rowing-boat.svg</file>
    <file>furniture/runner.svg</file>
    <file>furniture/sacrificial-slab.svg</file>
    <file>furniture/sailing-boat.svg</file>
    <file>furniture/scree-2.svg</file>
    <file>furniture/scree.svg</file>
    <file>furniture/scroll-rack.svg</file>
    <file>furniture/scrying-orb.svg</file>
    <file>furniture/shackles.svg</file>
    <file>furniture/side-chair-2.svg</file>
    <file>furniture/side-chair.svg</file>
    <file>furniture/single-bed-2.svg</file>
    <file>furniture/single-bed.svg</file>
    <file>furniture/sink.svg</file>
    <file>furniture/skeleton-2.svg</file>
    <file>furniture/skeleton.svg</file>
    <file>furniture/sluice.svg</file>
    <file>furniture/smith-anvil.svg</file>
    <file>furniture/specimen-vat.svg</file>
    <file>furniture/square-table-2.svg</file>
    <file>furniture/square-table.svg</file>
    <file>furniture/stall.svg</file>
    <file>furniture/still.svg</file>
    <file>furniture/stocks.svg</file>
    <file>furniture/stone-altar-2.svg</file>
    <file>furniture/stone-altar.svg</file>
    <file>furniture/stone-column.svg</file>
    <file>furniture/stone-pier.svg</file>
    <file>furniture/stone-tomb-2.svg</file>
    <file>furniture/stone-tomb.svg</file>
    <file>furniture/stone-well.svg</file>
    <file>furniture/stool-2.svg</file>
    <file>furniture/stool.svg</file>
    <file>furniture/stove.svg</file>
    <file>furniture/straw-pallet-2.svg</file>
    <file>furniture/straw-pallet.svg</file>
    <file>furniture/strongbox.svg</file>
    <file>furniture/stump.svg</file>
    <file>furniture/summoning-circle.svg</file>
    <file>furniture/tavern-table-2.svg</file>
    <file>furniture/tavern-table-3.svg</file>
    <file>furniture/tavern-table.svg</file>
    <file>furniture/telescope.svg</file>
    <file>furniture/toadstools-2.svg</file>
    <file>furniture/toadstools.svg</file>
    <file>furniture/torture-rack.svg</file>
    <file>furniture/training-dummy.svg</file>
    <file>furniture/trough.svg</file>
    <file>furniture/trunk-2.svg</file>
    <file>furniture/trunk-3.svg</file>
    <file>furniture/trunk.svg</file>
    <file>furniture/tun.svg</file>
    <file>furniture/votive-candles.svg</file>
    <file>furniture/wagon.svg</file>
    <file>furniture/wall-torch.svg</file>
    <file>furniture/wardrobe.svg</file>
    <file>furniture/washstand.svg</file>
    <file>furniture/winch.svg</file>
    <file>furniture/wine-rack.svg</file>
    <file>furniture/winged-statue.svg</file>
    <file>furniture/wooden-coffin-2.svg</file>
    <file>furniture/wooden-coffin.svg</file>
    <file>furniture/workbench-2.svg</file>
    <file>furniture/workbench.svg</file>
    <file>furniture/writing-desk-2.svg</file>
    <file>furniture/writing-desk.svg</file>
    <file>rules/natural.rules</file>
    <file>rules/strict.rules</file>
    <file>styles/blueprint.style</file>
    <file>styles/classic.style</file>
    <file>styles/colour.style</file>
    <file>styles/economy.style</file>
    <file>styles/ink.style</file>
    <file>styles/painted.style</file>
    <file>styles/parchment.style</file>
    <file>styles/sketch.style</file>
    <file>symbols/altar.svg</file>
    <file>symbols/anvil.svg</file>
    <file>symbols/barrel.svg</file>
    <file>symbols/bed.svg</file>
    <file>symbols/bench.svg</file>
    <file>symbols/bones.svg</file>
    <file>symbols/boss.svg</file>
    <file>symbols/boulder.svg</file>
    <file>symbols/brazier.svg</file>
    <file>symbols/bridge.svg</file>
    <file>symbols/cage.svg</file>
    <file>symbols/campfire.svg</file>
    <file>symbols/candles.svg</file>
    <file>symbols/cauldron.svg</file>
    <file>symbols/chair.svg</file>
    <file>symbols/chest.svg</file>
    <file>symbols/coffin.svg</file>
    <file>symbols/column-broken.svg</file>
    <file>symbols/column-square.svg</file>
    <file>symbols/column.svg</file>
    <file>symbols/crate.svg</file>
    <file>symbols/crystals.svg</file>
    <file>symbols/desk.svg</file>
    <file>symbols/enemy.svg</file>
    <file>symbols/fireplace.svg</file>
    <file>symbols/fountain.svg</file>
    <file>symbols/ghost.svg</file>
    <file>symbols/grate.svg</file>
    <file>symbols/hero-duck.svg</file>
    <file>symbols/hero-mage.svg</file>
    <file>symbols/hero-rogue.svg</file>
    <file>symbols/hero-warrior.svg</file>
    <file>symbols/hole.svg</file>
    <file>symbols/key.svg</file>
    <file>symbols/ladder.svg</file>
    <file>symbols/lever.svg</file>
    <file>symbols/magic-circle.svg</file>
    <file>symbols/mine-cart.svg</file>
    <file>symbols/mushrooms.svg</file>
    <file>symbols/person.svg</file>
    <file>symbols/pit.svg</file>
    <file>symbols/rubble.svg</file>
    <file>symbols/rug.svg</file>
    <file>symbols/sacks.svg</file>
    <file>symbols/sarcophagus.svg</file>
    <file>symbols/shelf.svg</file>
    <file>symbols/spikes.svg</file>
    <file>symbols/stairs-down.svg</file>
    <file>symbols/stairs-short.svg</file>
    <file>symbols/stairs-spiral.svg</file>
    <file>symbols/stairs.svg</file>
    <file>symbols/stalagmites.svg</file>
    <file>symbols/statue.svg</file>
    <file>symbols/table-round.svg</file>
    <file>symbols/table.svg</file>
    <file>symbols/tent.svg</file>
    <file>symbols/throne.svg</file>
    <file>symbols/trap.svg</file>
    <file>symbols/trapdoor.svg</file>
    <file>symbols/treasure.svg</file>
    <file>symbols/unknown.svg</file>
    <file>symbols/urn.svg</file>
    <file>symbols/weapon-rack.svg</file>
    <file>symbols/web.svg</file>
    <file>symbols/well.svg</file>
    <file>sights.json</file>
    <file>systems/5e.json</file>
    <file>systems/none.json</file>
    <file>tables/clues.json</file>
    <file>tables/finds.json</file>
    <file>tables/glances.json</file>
    <file>tables/history.json</file>
    <file>tables/key.json</file>
    <file>tables/lairs.json</file>
    <file>tables/notes.json</file>
    <file>tables/places.json</file>
    <file>tables/plots.json</file>
    <file>tables/residents.json</file>
    <file>tables/rooms.json</file>
    <file>tables/titles.json</file>
    <file>tables/traps.json</file>
    <file>tables/words.json</file>
  </gresource>
  <gresource prefix="/org/underquill/Underquill/icons/scalable">
    <file alias="apps/org.underquill.Underquill-symbolic.svg">icons/apps/org.underquill.Underquill-symbolic.svg</file>
    <file alias="apps/org.underquill.Underquill.svg">icons/apps/org.underquill.Underquill.svg</file>
    <file alias="actions/uq-align-symbolic.symbolic.png">uq-align-symbolic.symbolic.png</file>
    <file alias="actions/uq-barrier-symbolic.symbolic.png">uq-barrier-symbolic.symbolic.png</file>
    <file alias="actions/uq-bridge-symbolic.symbolic.png">uq-bridge-symbolic.symbolic.png</file>
    <file alias="actions/uq-brush-symbolic.symbolic.png">uq-brush-symbolic.symbolic.png</file>
    <file alias="actions/uq-cave-symbolic.symbolic.png">uq-cave-symbolic.symbolic.png</file>
    <file alias="actions/uq-chasm-symbolic.symbolic.png">uq-chasm-symbolic.symbolic.png</file>
    <file alias="actions/uq-circle-symbolic.symbolic.png">uq-circle-symbolic.symbolic.png</file>
    <file alias="actions/uq-corridor-symbolic.symbolic.png">uq-corridor-symbolic.symbolic.png</file>
    <file alias="actions/uq-dice-symbolic.symbolic.png">uq-dice-symbolic.symbolic.png</file>
    <file alias="actions/uq-door-symbolic.symbolic.png">uq-door-symbolic.symbolic.png</file>
    <file alias="actions/uq-erase-symbolic.symbolic.png">uq-erase-symbolic.symbolic.png</file>
    <file alias="actions/uq-eyedropper-symbolic.symbolic.png">uq-eyedropper-symbolic.symbolic.png</file>
    <file alias="actions/uq-fill-symbolic.symbolic.png">uq-fill-symbolic.symbolic.png</file>
    <file alias="actions/uq-height-symbolic.symbolic.png">uq-height-symbolic.symbolic.png</file>
    <file alias="actions/uq-label-symbolic.symbolic.png">uq-label-symbolic.symbolic.png</file>
    <file alias="actions/uq-line-symbolic.symbolic.png">uq-line-symbolic.symbolic.png</file>
    <file alias="actions/uq-passage-symbolic.symbolic.png">uq-passage-symbolic.symbolic.png</file>
    <file alias="actions/uq-pen-symbolic.symbolic.png">uq-pen-symbolic.symbolic.png</file>
    <file alias="actions/uq-pin-symbolic.symbolic.png">uq-pin-symbolic.symbolic.png</file>
    <file alias="actions/uq-polygon-symbolic.symbolic.png">uq-polygon-symbolic.symbolic.png</file>
    <file alias="actions/uq-region-symbolic.symbolic.png">uq-region-symbolic.symbolic.png</file>
    <file alias="actions/uq-regular-symbolic.symbolic.png">uq-regular-symbolic.symbolic.png</file>
    <file alias="actions/uq-reshape-symbolic.symbolic.png">uq-reshape-symbolic.symbolic.png</file>
    <file alias="actions/uq-river-symbolic.symbolic.png">uq-river-symbolic.symbolic.png</file>
    <file alias="actions/uq-road-symbolic.symbolic.png">uq-road-symbolic.symbolic.png</file>
    <file alias="actions/uq-room-symbolic.symbolic.png">uq-room-symbolic.symbolic.png</file>
    <file alias="actions/uq-rotate-symbolic.symbolic.png">uq-rotate-symbolic.symbolic.png</file>
    <file alias="actions/uq-ruler-symbolic.symbolic.png">uq-ruler-symbolic.symbolic.png</file>
    <file alias="actions/uq-select-symbolic.symbolic.png">uq-select-symbolic.symbolic.png</file>
    <file alias="actions/uq-shape-symbolic.symbolic.png">uq-shape-symbolic.symbolic.png</file>
    <file alias="actions/uq-spot-symbolic.symbolic.png">uq-spot-symbolic.symbolic.png</file>
    <file alias="actions/uq-stairs-symbolic.symbolic.png">uq-stairs-symbolic.symbolic.png</file>
    <file alias="actions/uq-symbol-symbolic.symbolic.png">uq-symbol-symbolic.symbolic.png</file>
    <file alias="actions/uq-underpass-symbolic.symbolic.png">uq-underpass-symbolic.symbolic.png</file>
    <file alias="actions/uq-wall-symbolic.symbolic.png">uq-wall-symbolic.symbolic.png</file>
  </gresource>
</gresources>
