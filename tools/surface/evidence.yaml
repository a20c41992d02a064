# What shows that Foundry has each thing that the system relies on. docs/foundry.md explains it.

sources:
  draw-steel-0.9:
    is: system
    repository: MetaMorphic-Digital/draw-steel
    revision: "release-0.9.2"
    covers: [v13]
  draw-steel:
    is: system
    repository: MetaMorphic-Digital/draw-steel
    revision: "68856d45"
    covers: [v14]
  dnd5e:
    is: system
    repository: foundryvtt/dnd5e
    revision: "965ad2d0c"
    covers: [v13, v14]
  crucible-0.8:
    is: system
    repository: foundryvtt/crucible
    revision: "release-0.8.5"
    covers: [v13]
  crucible:
    is: system
    repository: foundryvtt/crucible
    revision: "e2b7c08e"
    covers: [v14]
  grimwild:
    is: system
    repository: asacolips-projects/grimwild
    revision: "e3bb14c"
    covers: [v13]
  types-13:
    is: types
    repository: League-of-Foundry-Developers/foundry-vtt-types
    revision: "cd1a211c4"
    covers: [v13]
  types-14:
    is: types
    repository: League-of-Foundry-Developers/foundry-vtt-types
    revision: "13e58d21d"
    covers: [v14]

entries:
  undeclared:
    _del:
      v13: unused
      v14: draw-steel src/module/canvas/placeables/tokens/token-ruler.mjs:27
    _id:
      v13: draw-steel-0.9 src/module/applications/apps/saving-throw-manager.mjs:28
      v14: draw-steel src/module/applications/apps/saving-throw-manager.mjs:28
    _onDropItem:
      v13: draw-steel-0.9 src/module/applications/api/document-sheet.mjs:500
      v14: draw-steel src/module/applications/api/document-sheet.mjs:506
    _replace:
      v13: unused
      v14: crucible crucible.mjs:1072
    actor:
      v13: draw-steel-0.9 src/module/applications/ux/enrichers/apply-effect.mjs:144
      v14: draw-steel src/module/applications/ux/enrichers/apply-effect.mjs:144
    actorLink:
      v13: dnd5e module/migration.mjs:153
      v14: draw-steel src/module/canvas/layers/tokens.mjs:66
    applyMode:
      v13: unused
      v14: crucible module/dice/group-check.mjs:192
    clean:
      v13: types-13 src/foundry/common/data/fields.d.mts:217
      v14: crucible module/applications/sheets/item-schematic-sheet.mjs:246
    create:
      v13: draw-steel-0.9 src/module/applications/api/document-sheet.mjs:221
      v14: draw-steel src/module/applications/api/document-sheet.mjs:222
    createDocuments:
      v13: dnd5e module/applications/award.mjs:321
      v14: crucible crucible.mjs:885
    deleteDocuments:
      v13: dnd5e module/data/item/container.mjs:384
      v14: crucible crucible.mjs:842
    delta:
      v13: dnd5e module/migration.mjs:162
      v14: draw-steel src/module/canvas/layers/tokens.mjs:78
    dice3d:
      v13: grimwild src/module/controls/suspense.mjs:236
      v14: draw-steel src/module/compatibility/dsn.mjs:8
    documentClass:
      v13: draw-steel-0.9 draw-steel.mjs:37
      v14: draw-steel draw-steel.mjs:40
    documentName:
      v13: draw-steel-0.9 draw-steel.mjs:37
      v14: draw-steel draw-steel.mjs:40
    element:
      v13: grimwild src/vue/components/actor/character/CharDetails.vue:55
      v14: draw-steel src/module/applications/sheets/journal/config-page.mjs:98
    fields:
      v13: dnd5e module/applications/compendium-browser.mjs:1114
      v14: dnd5e module/applications/compendium-browser.mjs:1114
    flags:
      v13: draw-steel-0.9 src/module/applications/api/document-sheet.mjs:136
      v14: draw-steel src/module/applications/api/document-sheet.mjs:137
    get:
      v13: draw-steel-0.9 src/module/applications/api/roll-dialog.mjs:35
      v14: draw-steel src/module/applications/api/roll-dialog.mjs:35
    getDocuments:
      v13: draw-steel-0.9 src/module/data/migrations.mjs:48
      v14: draw-steel src/module/applications/sidebar/apps/table-of-contents.mjs:111
    getIndex:
      v13: dnd5e module/registry.mjs:447
      v14: draw-steel src/module/helpers/registry.mjs:42
    getInvalid:
      v13: dnd5e module/migration.mjs:38
      v14: dnd5e module/migration.mjs:38
    id:
      v13: draw-steel-0.9 draw-steel.mjs:67
      v14: draw-steel draw-steel.mjs:83
    img:
      v13: draw-steel-0.9 src/module/applications/sheets/actor-sheet.mjs:835
      v14: draw-steel src/module/applications/sheets/actor-sheet.mjs:855
    invalidDocumentIds:
      v13: dnd5e module/migration.mjs:38
      v14: dnd5e module/migration.mjs:38
    isDirty:
      v13: types-13 src/foundry/client/applications/elements/prosemirror-editor.d.mts:58
      v14: types-14 src/foundry/client/applications/elements/prosemirror-editor.d.mts:71
    isEditing:
      v13: ours
      v14: ours
    items:
      v13: draw-steel-0.9 src/module/applications/apps/characteristic-input.mjs:45
      v14: draw-steel src/module/applications/apps/characteristic-input.mjs:45
    keepId:
      v13: draw-steel-0.9 src/module/applications/sheets/actor-sheet.mjs:1085
      v14: draw-steel src/module/applications/sheets/actor-sheet.mjs:1100
    metadata:
      v13: draw-steel-0.9 src/module/data/migrations.mjs:103
      v14: draw-steel src/module/applications/sidebar/apps/table-of-contents.mjs:19
    migrateData:
      v13: draw-steel-0.9 src/module/data/actor/npc.mjs:76
      v14: draw-steel src/module/data/actor/hero.mjs:101
    name:
      v13: draw-steel-0.9 src/module/applications/apps/advancement/fill-trait-dialog.mjs:93
      v14: draw-steel src/module/applications/apps/advancement/fill-trait-dialog.mjs:93
    on:
      v13: draw-steel-0.9 draw-steel.mjs:186
      v14: draw-steel draw-steel.mjs:301
    open:
      v13: dnd5e module/applications/api/application-v2-mixin.mjs:287
      v14: dnd5e module/applications/api/application-v2-mixin.mjs:287
    pack:
      v13: draw-steel-0.9 src/module/applications/sheets/pseudo-documents/advancement-sheet.mjs:113
      v14: draw-steel src/module/applications/sheets/journal-entry-sheet.mjs:33
    packageType:
      v13: draw-steel-0.9 src/module/data/migrations.mjs:103
      v14: draw-steel src/module/data/migrations.mjs:203
    parent:
      v13: draw-steel-0.9 src/module/applications/sheets/actor-sheet.mjs:941
      v14: draw-steel src/module/applications/sheets/actor-sheet.mjs:956
    pool:
      v13: ours
      v14: ours
    renderChild:
      v13: unused
      v14: dnd5e module/applications/api/application-v2-mixin.mjs:436
    size:
      v13: dnd5e module/migration.mjs:18
      v14: dnd5e module/migration.mjs:18
    stat:
      v13: ours
      v14: ours
    system:
      v13: draw-steel-0.9 src/module/applications/apps/advancement/item-grant-configuration-dialog.mjs:109
      v14: draw-steel src/module/applications/apps/advancement/item-grant-configuration-dialog.mjs:129
    title:
      v13: draw-steel-0.9 src/module/data/migrations.mjs:47
      v14: draw-steel src/module/data/migrations.mjs:69
    toObject:
      v13: grimwild src/module/sheets/actor-monster-sheet-vue.mjs:85
      v14: crucible crucible.mjs:882
    tokens:
      v13: dnd5e module/migration.mjs:815
      v14: crucible crucible.mjs:1167
    type:
      v13: draw-steel-0.9 src/module/applications/apps/advancement/chain-configuration-dialog.mjs:24
      v14: draw-steel src/module/applications/apps/advancement/item-grant-configuration-dialog.mjs:330
    update:
      v13: draw-steel-0.9 src/module/applications/sheets/actor-sheet.mjs:582
      v14: draw-steel src/module/applications/sheets/actor-sheet.mjs:602
    updateDocuments:
      v13: draw-steel-0.9 src/module/data/migrations.mjs:89
      v14: draw-steel src/module/data/migrations.mjs:166
    updateSource:
      v13: draw-steel-0.9 src/module/applications/ux/enrichers/apply-effect.mjs:138
      v14: draw-steel src/module/applications/ux/enrichers/apply-effect.mjs:138
    uuid:
      v13: draw-steel-0.9 src/module/applications/apps/advancement/fill-trait-dialog.mjs:78
      v14: draw-steel src/module/applications/apps/advancement/fill-trait-dialog.mjs:78
    value:
      v13: types-13 src/foundry/client/applications/elements/form-element.d.mts:67
      v14: types-14 src/foundry/client/applications/elements/form-element.d.mts:69
    visible:
      v13: dnd5e module/applications/compendium-browser.mjs:1106
      v14: dnd5e module/applications/compendium-browser.mjs:1106
    waitFor3DAnimationByMessageID:
      v13: grimwild src/module/controls/suspense.mjs:237
      v14: crucible module/documents/chat-message.mjs:101
  hook:
    babele.init:
      v13: unproven
      v14: unproven
    chatMessage:
      v13: dnd5e dnd5e.mjs:635
      v14: dnd5e dnd5e.mjs:635
    createActiveEffect:
      v13: types-13 src/foundry/client/hooks.d.mts:1537
      v14: types-14 src/foundry/client/hooks.d.mts:1560
    createActor:
      v13: types-13 src/foundry/client/hooks.d.mts:1537
      v14: types-14 src/foundry/client/hooks.d.mts:1560
    createChatMessage:
      v13: dnd5e dnd5e.mjs:636
      v14: dnd5e dnd5e.mjs:636
    createItem:
      v13: types-13 src/foundry/client/hooks.d.mts:1537
      v14: crucible crucible.mjs:907
    createScene:
      v13: types-13 src/foundry/client/hooks.d.mts:1537
      v14: types-14 src/foundry/client/hooks.d.mts:1560
    createToken:
      v13: types-13 src/foundry/client/hooks.d.mts:1537
      v14: types-14 src/foundry/client/hooks.d.mts:1560
    deleteActiveEffect:
      v13: types-13 src/foundry/client/hooks.d.mts:1621
      v14: types-14 src/foundry/client/hooks.d.mts:1644
    deleteActor:
      v13: types-13 src/foundry/client/hooks.d.mts:1621
      v14: types-14 src/foundry/client/hooks.d.mts:1644
    deleteChatMessage:
      v13: types-13 src/foundry/client/hooks.d.mts:1621
      v14: types-14 src/foundry/client/hooks.d.mts:1644
    deleteItem:
      v13: types-13 src/foundry/client/hooks.d.mts:1621
      v14: types-14 src/foundry/client/hooks.d.mts:1644
    deleteScene:
      v13: types-13 src/foundry/client/hooks.d.mts:1621
      v14: types-14 src/foundry/client/hooks.d.mts:1644
    deleteToken:
      v13: types-13 src/foundry/client/hooks.d.mts:1621
      v14: types-14 src/foundry/client/hooks.d.mts:1644
    dropActorSheetData:
      v13: types-13 src/foundry/client/hooks.d.mts:882
      v14: types-14 src/foundry/client/hooks.d.mts:900
    error:
      v13: types-13 src/foundry/client/hooks.d.mts:312
      v14: types-14 src/foundry/client/hooks.d.mts:312
    hotbarDrop:
      v13: draw-steel-0.9 draw-steel.mjs:186
      v14: draw-steel draw-steel.mjs:301
    i18nInit:
      v13: dnd5e dnd5e.mjs:500
      v14: draw-steel draw-steel.mjs:213
    init:
      v13: draw-steel-0.9 draw-steel.mjs:28
      v14: draw-steel draw-steel.mjs:31
    preCreateActiveEffect:
      v13: types-13 src/foundry/client/hooks.d.mts:1518
      v14: types-14 src/foundry/client/hooks.d.mts:1541
    preCreateActor:
      v13: types-13 src/foundry/client/hooks.d.mts:1518
      v14: types-14 src/foundry/client/hooks.d.mts:1541
    preCreateChatMessage:
      v13: types-13 src/foundry/client/hooks.d.mts:1518
      v14: types-14 src/foundry/client/hooks.d.mts:1541
    preCreateItem:
      v13: types-13 src/foundry/client/hooks.d.mts:1518
      v14: crucible crucible.mjs:892
    preCreateToken:
      v13: types-13 src/foundry/client/hooks.d.mts:1518
      v14: types-14 src/foundry/client/hooks.d.mts:1541
    preDeleteActiveEffect:
      v13: types-13 src/foundry/client/hooks.d.mts:1603
      v14: types-14 src/foundry/client/hooks.d.mts:1626
    preUpdateActor:
      v13: types-13 src/foundry/client/hooks.d.mts:1560
      v14: types-14 src/foundry/client/hooks.d.mts:1583
    preUpdateChatMessage:
      v13: types-13 src/foundry/client/hooks.d.mts:1560
      v14: types-14 src/foundry/client/hooks.d.mts:1583
    preUpdateCombat:
      v13: types-13 src/foundry/client/hooks.d.mts:1560
      v14: types-14 src/foundry/client/hooks.d.mts:1583
    preUpdateItem:
      v13: types-13 src/foundry/client/hooks.d.mts:1560
      v14: types-14 src/foundry/client/hooks.d.mts:1583
    ready:
      v13: draw-steel-0.9 draw-steel.mjs:183
      v14: draw-steel draw-steel.mjs:297
    renderActorDirectory:
      v13: dnd5e dnd5e.mjs:639
      v14: dnd5e dnd5e.mjs:639
    renderApplicationV2:
      v13: types-13 src/foundry/client/hooks.d.mts:1296
      v14: types-14 src/foundry/client/hooks.d.mts:1319
    renderCombatTracker:
      v13: dnd5e dnd5e.mjs:659
      v14: crucible crucible.mjs:768
    renderCompendiumDirectory:
      v13: dnd5e dnd5e.mjs:644
      v14: dnd5e dnd5e.mjs:644
    renderDialogV2:
      v13: types-13 src/foundry/client/applications/api/dialog.d.mts:95
      v14: types-14 src/foundry/client/applications/api/dialog.d.mts:98
    renderItemDirectory:
      v13: types-13 src/foundry/client/applications/sidebar/tabs/item-directory.d.mts:16
      v14: types-14 src/foundry/client/applications/sidebar/tabs/item-directory.d.mts:16
    renderRollTableDirectory:
      v13: types-13 src/foundry/client/applications/sidebar/tabs/roll-table-directory.d.mts:16
      v14: types-14 src/foundry/client/applications/sidebar/tabs/roll-table-directory.d.mts:16
    renderRollTableSheet:
      v13: types-13 src/foundry/client/applications/sheets/roll-table-sheet.d.mts:17
      v14: types-14 src/foundry/client/applications/sheets/roll-table-sheet.d.mts:19
    updateActor:
      v13: types-13 src/foundry/client/hooks.d.mts:1580
      v14: types-14 src/foundry/client/hooks.d.mts:1603
    updateChatMessage:
      v13: dnd5e dnd5e.mjs:637
      v14: dnd5e dnd5e.mjs:637
    updateItem:
      v13: types-13 src/foundry/client/hooks.d.mts:1580
      v14: crucible crucible.mjs:914
    updateScene:
      v13: grimwild src/module/grimwild.mjs:375
      v14: types-14 src/foundry/client/hooks.d.mts:1603
    updateToken:
      v13: types-13 src/foundry/client/hooks.d.mts:1580
      v14: types-14 src/foundry/client/hooks.d.mts:1603
    updateUser:
      v13: types-13 src/foundry/client/hooks.d.mts:1580
      v14: types-14 src/foundry/client/hooks.d.mts:1603
    userConnected:
      v13: types-13 src/foundry/client/hooks.d.mts:1019
      v14: types-14 src/foundry/client/hooks.d.mts:1037
  helper:
    and:
      v13: draw-steel-0.9 templates/canvas/placeables/token/waypoint-label.hbs:18
      v14: draw-steel templates/canvas/placeables/token/waypoint-label.hbs:18
    checked:
      v13: draw-steel-0.9 templates/apps/advancement/item-grant-configuration-dialog/body.hbs:14
      v14: draw-steel templates/apps/advancement/item-grant-configuration-dialog/body.hbs:14
    concat:
      v13: draw-steel-0.9 templates/apps/power-roll-dialog.hbs:43
      v14: draw-steel templates/apps/power-roll-dialog.hbs:43
    eq:
      v13: draw-steel-0.9 templates/api/roll-dialog-footer.hbs:9
      v14: draw-steel templates/api/roll-dialog-footer.hbs:9
    ifThen:
      v13: draw-steel-0.9 templates/api/roll-dialog-footer.hbs:9
      v14: draw-steel templates/api/roll-dialog-footer.hbs:9
    localize:
      v13: draw-steel-0.9 templates/api/roll-dialog-footer.hbs:3
      v14: draw-steel templates/api/roll-dialog-footer.hbs:3
    ne:
      v13: dnd5e templates/items/advancement.hbs:21
      v14: dnd5e templates/items/advancement.hbs:21
    not:
      v13: draw-steel-0.9 templates/canvas/placeables/token/waypoint-label.hbs:18
      v14: draw-steel templates/canvas/placeables/token/waypoint-label.hbs:18
    or:
      v13: draw-steel-0.9 templates/embeds/item/kit.hbs:38
      v14: draw-steel templates/embeds/item/kit.hbs:38
    selectOptions:
      v13: draw-steel-0.9 templates/apps/power-roll-dialog.hbs:8
      v14: draw-steel templates/apps/power-roll-dialog.hbs:8
  markup:
    "#ui-top":
      v13: dnd5e module/applications/calendar/base-calendar-hud.mjs:59
      v14: dnd5e module/applications/calendar/base-calendar-hud.mjs:59
    .active:
      v13: dnd5e less/v2/character.less:1071
      v14: crucible styles/creation.less:177
    .application:
      v13: draw-steel-0.9 src/styles/system/applications/applications.css:1
      v14: draw-steel src/styles/system/applications/applications.css:1
    .blind:
      v13: grimwild src/styles/components/_chat.scss:63
      v14: crucible styles/chat.less:42
    .chat-popout:
      v13: dnd5e less/v2/chat.less:346
      v14: dnd5e less/v2/chat.less:346
    .chat-scroll:
      v13: dnd5e module/applications/chat-log.mjs:17
      v14: dnd5e module/applications/chat-log.mjs:17
    .draggable:
      v13: draw-steel-0.9 src/module/applications/api/document-sheet.mjs:39
      v14: draw-steel src/module/applications/api/document-sheet.mjs:40
    .editor-content:
      v13: draw-steel-0.9 src/module/applications/sheets/item-sheet.mjs:618
      v14: draw-steel src/module/applications/sheets/item-sheet.mjs:660
    .header-actions:
      v13: grimwild src/module/grimwild.mjs:387
      v14: dnd5e module/applications/compendium-browser.mjs:1259
    .maximizing:
      v13: draw-steel-0.9 src/styles/system/applications/sheets/actor-sheet.css:3
      v14: draw-steel src/styles/system/applications/sheets/actor-sheet.css:3
    .message-content:
      v13: draw-steel-0.9 src/module/data/message/ability-use.mjs:72
      v14: crucible module/documents/chat-message.mjs:140
    .message-header:
      v13: grimwild src/styles/components/_chat.scss:183
      v14: crucible styles/chat.less:14
    .message-metadata:
      v13: dnd5e less/v2/chat.less:89
      v14: dnd5e less/v2/chat.less:89
    .message-sender:
      v13: dnd5e less/v2/chat.less:37
      v14: dnd5e less/v2/chat.less:37
    .message-timestamp:
      v13: unproven
      v14: draw-steel templates/sidebar/chat/parts/header.hbs:4
    .minimized:
      v13: draw-steel-0.9 src/styles/system/applications/sheets/actor-sheet.css:3
      v14: draw-steel src/styles/system/applications/sheets/actor-sheet.css:3
    .minimizing:
      v13: draw-steel-0.9 src/styles/system/applications/sheets/actor-sheet.css:3
      v14: draw-steel src/styles/system/applications/sheets/actor-sheet.css:3
    .success:
      v13: ours
      v14: ours
    .tab:
      v13: draw-steel-0.9 src/styles/system/applications/components/forms.css:40
      v14: draw-steel src/styles/system/applications/components/forms.css:40
    .tabs:
      v13: draw-steel-0.9 src/styles/system/applications/components/forms.css:51
      v14: draw-steel src/styles/system/applications/components/forms.css:51
    .theme-dark:
      v13: draw-steel-0.9 src/styles/variables/colors.css:15
      v14: draw-steel src/styles/system/applications/sheets/journal-entry-sheet.css:631
    .theme-light:
      v13: draw-steel-0.9 src/styles/system/applications/sidebar/tabs/chat.css:11
      v14: draw-steel src/styles/system/applications/sheets/journal-entry-sheet.css:631
    .whisper:
      v13: grimwild src/styles/components/_chat.scss:53
      v14: crucible styles/chat.less:38
    .window-content:
      v13: draw-steel-0.9 src/styles/system/applications/sheets/combatant-group-config.css:2
      v14: draw-steel src/styles/system/applications/apps/toc-config.css:2
    .window-header:
      v13: dnd5e less/v2/apps.less:11
      v14: dnd5e less/v2/apps.less:11
    .window-title:
      v13: dnd5e less/v2/sheets.less:58
      v14: dnd5e less/v2/sheets.less:58
    '[data-action="close"]':
      v13: dnd5e module/applications/compendium-browser.mjs:632
      v14: dnd5e module/applications/compendium-browser.mjs:632
    '[data-action="editImage"]':
      v13: draw-steel-0.9 templates/sheets/combatant-group/header.hbs:2
      v14: draw-steel templates/sheets/combatant-group/header.hbs:2
    '[data-action="nextTurn"]':
      v13: unproven
      v14: unproven
    '[data-action="previousTurn"]':
      v13: unproven
      v14: unproven
    '[data-action="rollAll"]':
      v13: draw-steel-0.9 src/module/applications/sidebar/tabs/combat-tracker.mjs:223
      v14: draw-steel src/module/applications/sidebar/tabs/combat-tracker.mjs:294
    '[data-action="rollInitiative"]':
      v13: dnd5e module/applications/combat/combat-tracker.mjs:32
      v14: dnd5e module/applications/combat/combat-tracker.mjs:32
    '[data-action="rollNPC"]':
      v13: draw-steel-0.9 src/module/applications/sidebar/tabs/combat-tracker.mjs:224
      v14: draw-steel src/module/applications/sidebar/tabs/combat-tracker.mjs:295
    '[data-action="tab"]':
      v13: dnd5e templates/compendium/browser-tabs.hbs:3
      v14: crucible templates/sheets/actor/tabs.hbs:3
    "[data-action]":
      v13: draw-steel-0.9 src/module/applications/api/document-sheet.mjs:281
      v14: draw-steel src/module/applications/api/document-sheet.mjs:287
    "[data-application-part]":
      v13: draw-steel-0.9 src/module/applications/sheets/hero-sheet.mjs:450
      v14: draw-steel src/module/applications/sheets/hero-sheet.mjs:465
    "[data-document-uuid]":
      v13: draw-steel-0.9 templates/sheets/actor/shared/partials/biography/biography.hbs:7
      v14: draw-steel templates/sheets/actor/shared/partials/biography/biography.hbs:7
    "[data-edit]":
      v13: draw-steel-0.9 templates/sheets/actor/hero-sheet/header.hbs:37
      v14: draw-steel templates/sheets/actor/hero-sheet/header.hbs:40
    "[data-group]":
      v13: draw-steel-0.9 templates/sheets/active-effect/config-duration.hbs:1
      v14: draw-steel templates/sheets/active-effect/config-duration.hbs:1
    "[data-id]":
      v13: ours
      v14: ours
    "[data-item-id]":
      v13: dnd5e templates/actors/vehicle/stations.hbs:59
      v14: crucible templates/sheets/actor/inventory.hbs:9
    "[data-key]":
      v13: ours
      v14: ours
    "[data-keyboard-focus]":
      v13: types-13 src/foundry/client/helpers/interaction/keyboard-manager.d.mts:115
      v14: types-14 src/foundry/client/helpers/interaction/keyboard-manager.d.mts:115
    "[data-pack]":
      v13: unproven
      v14: unproven
    "[data-tab]":
      v13: draw-steel-0.9 src/styles/system/applications/sheets/item-sheet.css:65
      v14: draw-steel src/styles/system/applications/sheets/item-sheet.css:65
    "[data-tooltip]":
      v13: draw-steel-0.9 src/module/applications/api/pseudo-document-sheet.mjs:183
      v14: draw-steel src/module/applications/api/pseudo-document-sheet.mjs:183
    "[data-type]":
      v13: ours
      v14: ours
    "[data-uuid]":
      v13: ours
      v14: ours
    prose-mirror:
      v13: draw-steel-0.9 src/module/applications/sheets/item-sheet.mjs:497
      v14: draw-steel src/module/applications/sheets/item-sheet.mjs:503
  file:
    icons/svg/aura.svg:
      v13: draw-steel-0.9 src/module/applications/sheets/actor-sheet.mjs:757
      v14: draw-steel src/module/applications/sheets/actor-sheet.mjs:777
    icons/svg/blood.svg:
      v13: draw-steel-0.9 src/module/config.mjs:190
      v14: draw-steel src/module/config.mjs:218
    icons/svg/d20-black.svg:
      v13: dnd5e less/v2/actors.less:138
      v14: dnd5e less/v2/actors.less:138
    icons/svg/d20-grey.svg:
      v13: types-13 src/foundry/common/documents/roll-table.d.mts:50
      v14: types-14 src/foundry/common/documents/roll-table.d.mts:50
    icons/svg/d6-grey.svg:
      v13: crucible-0.8 styles/dice.less:291
      v14: crucible styles/dice.less:354
    icons/svg/degen.svg:
      v13: types-13 src/foundry/client/config.d.mts:663
      v14: types-14 src/foundry/client/config.d.mts:329
    icons/svg/item-bag.svg:
      v13: draw-steel-0.9 src/module/config.mjs:1425
      v14: draw-steel src/module/config.mjs:1788
    icons/svg/mystery-man.svg:
      v13: grimwild src/module/documents/chat-message.mjs:48
      v14: dnd5e module/applications/actor/character-sheet.mjs:330
    icons/svg/terror.svg:
      v13: draw-steel-0.9 src/module/config.mjs:203
      v14: draw-steel src/module/config.mjs:231
    icons/svg/unconscious.svg:
      v13: types-13 src/foundry/client/config.d.mts:563
      v14: crucible module/const/statuses.mjs:219
  manifest:
    authors:
      v13: draw-steel-0.9 system.json:5
      v14: draw-steel system.json:5
    authors.name:
      v13: draw-steel-0.9 system.json:7
      v14: draw-steel system.json:7
    background:
      v13: dnd5e system.json:567
      v14: dnd5e system.json:567
    compatibility:
      v13: draw-steel-0.9 system.json:162
      v14: draw-steel system.json:184
    compatibility.minimum:
      v13: draw-steel-0.9 system.json:163
      v14: draw-steel system.json:185
    description:
      v13: draw-steel-0.9 system.json:4
      v14: draw-steel system.json:4
    documentTypes:
      v13: draw-steel-0.9 system.json:16
      v14: draw-steel system.json:16
    documentTypes.Actor:
      v13: draw-steel-0.9 system.json:20
      v14: draw-steel system.json:20
    documentTypes.Actor.*.htmlFields:
      v13: draw-steel-0.9 system.json:22
      v14: draw-steel system.json:22
    documentTypes.ChatMessage:
      v13: draw-steel-0.9 system.json:30
      v14: draw-steel system.json:41
    documentTypes.Item:
      v13: draw-steel-0.9 system.json:38
      v14: draw-steel system.json:47
    documentTypes.Item.*.htmlFields:
      v13: draw-steel-0.9 system.json:43
      v14: draw-steel system.json:52
    esmodules:
      v13: draw-steel-0.9 system.json:166
      v14: draw-steel system.json:188
    id:
      v13: draw-steel-0.9 system.json:2
      v14: draw-steel system.json:2
    languages:
      v13: draw-steel-0.9 system.json:172
      v14: draw-steel system.json:194
    languages.lang:
      v13: draw-steel-0.9 system.json:174
      v14: draw-steel system.json:196
    languages.name:
      v13: draw-steel-0.9 system.json:175
      v14: draw-steel system.json:197
    languages.path:
      v13: draw-steel-0.9 system.json:176
      v14: draw-steel system.json:198
    license:
      v13: draw-steel-0.9 system.json:150
      v14: draw-steel system.json:172
    media:
      v13: dnd5e system.json:549
      v14: dnd5e system.json:549
    media.thumbnail:
      v13: dnd5e system.json:558
      v14: dnd5e system.json:558
    media.type:
      v13: dnd5e system.json:556
      v14: dnd5e system.json:556
    media.url:
      v13: dnd5e system.json:557
      v14: dnd5e system.json:557
    packFolders:
      v13: draw-steel-0.9 system.json:226
      v14: draw-steel system.json:261
    packFolders.color:
      v13: draw-steel-0.9 system.json:229
      v14: draw-steel system.json:264
    packFolders.folders:
      v13: dnd5e system.json:506
      v14: crucible system.json:127
    packFolders.folders.name:
      v13: dnd5e system.json:508
      v14: crucible system.json:129
    packFolders.folders.packs:
      v13: dnd5e system.json:511
      v14: crucible system.json:131
    packFolders.folders.sorting:
      v13: dnd5e system.json:509
      v14: dnd5e system.json:509
    packFolders.name:
      v13: draw-steel-0.9 system.json:228
      v14: draw-steel system.json:263
    packFolders.packs:
      v13: draw-steel-0.9 system.json:230
      v14: draw-steel system.json:265
    packFolders.sorting:
      v13: dnd5e system.json:484
      v14: dnd5e system.json:484
    packs:
      v13: draw-steel-0.9 system.json:179
      v14: draw-steel system.json:201
    packs.label:
      v13: draw-steel-0.9 system.json:182
      v14: draw-steel system.json:204
    packs.name:
      v13: draw-steel-0.9 system.json:181
      v14: draw-steel system.json:203
    packs.ownership:
      v13: grimwild src/system.yml:91
      v14: dnd5e system.json:340
    packs.ownership.ASSISTANT:
      v13: grimwild src/system.yml:93
      v14: dnd5e system.json:342
    packs.ownership.PLAYER:
      v13: grimwild src/system.yml:92
      v14: dnd5e system.json:341
    packs.ownership.TRUSTED:
      v13: types-13 src/foundry/common/packages/base-package.d.mts:96
      v14: types-14 src/foundry/common/packages/base-package.d.mts:592
    packs.path:
      v13: grimwild src/system.yml:89
      v14: crucible system.json:29
    packs.system:
      v13: grimwild src/system.yml:90
      v14: dnd5e system.json:161
    packs.type:
      v13: draw-steel-0.9 system.json:183
      v14: draw-steel system.json:205
    primaryTokenAttribute:
      v13: draw-steel-0.9 system.json:243
      v14: draw-steel system.json:278
    readme:
      v13: draw-steel-0.9 system.json:151
      v14: draw-steel system.json:173
    secondaryTokenAttribute:
      v13: draw-steel-0.9 system.json:244
      v14: draw-steel system.json:279
    socket:
      v13: draw-steel-0.9 system.json:233
      v14: draw-steel system.json:268
    styles:
      v13: draw-steel-0.9 system.json:167
      v14: draw-steel system.json:189
    styles.src:
      v13: draw-steel-0.9 system.json:168
      v14: draw-steel system.json:190
    title:
      v13: draw-steel-0.9 system.json:3
      v14: draw-steel system.json:3
    version:
      v13: draw-steel-0.9 system.json:161
      v14: draw-steel system.json:183
