<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/underquill/Underquill">
    <file>examples/caves.uqmap</file>
    <file>examples/crypt.uqmap</file>
    <file>examples/fortress.uqmap</file>
    <file>examples/inn.uqmap</file>
    <file>examples/maze.uqmap</file>
    <file>examples/tomb.uqmap</file>
    <file>examples/valley.uqmap</file>
    <file>rules/natural.rules</file>
    <file>rules/strict.rules</file>
    <file>styles/blueprint.style</file>
    <file>styles/classic.style</file>
    <file>styles/colour.style</file>
    <file>styles/economy.style</file>
    <file>styles/ink.style</file>
    <file>styles/parchment.style</file>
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
    <file>tables/notes.json</file>
    <file>tables/rooms.json</file>
    <file>tables/titles.json</file>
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
