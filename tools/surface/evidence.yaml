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
  member:
    AbstractSidebarTab.activate:
      v13: types-13 src/foundry/client/applications/sidebar/sidebar-tab.d.mts:61
      v14: types-14 src/foundry/client/applications/sidebar/sidebar-tab.d.mts:81
    ActiveEffect.parent:
      v13: draw-steel-0.9 src/module/applications/sheets/item-sheet.mjs:736
      v14: draw-steel src/module/applications/sheets/item-sheet.mjs:778
    ActiveEffect.statuses:
      v13: draw-steel-0.9 src/module/applications/sheets/actor-sheet.mjs:465
      v14: draw-steel src/module/applications/sheets/actor-sheet.mjs:485
    Actor:
      v13: draw-steel-0.9 src/module/documents/actor.mjs:9
      v14: draw-steel src/module/data/actor/party.mjs:102
    Actor._id:
      v13: dnd5e module/documents/actor/actor.mjs:3190
      v14: crucible module/applications/sheets/hero-creation-sheet.mjs:208
    Actor.active:
      v13: draw-steel-0.9 src/module/data/actor/base.mjs:323
      v14: draw-steel src/module/data/actor/base-actor.mjs:310
    Actor.canUserCreate:
      v13: types-13 src/foundry/common/abstract/document.d.mts:340
      v14: types-14 src/foundry/common/abstract/document.d.mts:336
    Actor.create:
      v13: types-13 src/foundry/common/abstract/document.d.mts:590
      v14: types-14 src/foundry/common/abstract/document.d.mts:603
    Actor.createDocuments:
      v13: types-13 src/foundry/common/abstract/document.d.mts:460
      v14: types-14 src/foundry/common/abstract/document.d.mts:473
    Actor.createEmbeddedDocuments:
      v13: draw-steel-0.9 src/module/applications/sheets/actor-sheet.mjs:1085
      v14: draw-steel src/module/applications/sheets/actor-sheet.mjs:1100
    Actor.deleteDocuments:
      v13: dnd5e module/documents/actor/actor.mjs:3237
      v14: dnd5e module/documents/actor/actor.mjs:3237
    Actor.img:
      v13: draw-steel-0.9 src/module/applications/sheets/actor-sheet.mjs:835
      v14: draw-steel src/module/applications/sheets/actor-sheet.mjs:855
    Actor.items:
      v13: draw-steel-0.9 src/module/applications/sheets/actor-sheet.mjs:945
      v14: draw-steel src/module/applications/sheets/actor-sheet.mjs:960
    Actor.name:
      v13: draw-steel-0.9 src/module/applications/sheets/hero-sheet.mjs:328
      v14: draw-steel src/module/applications/sheets/hero-sheet.mjs:343
    Actor.ownership:
      v13: dnd5e module/documents/actor/actor.mjs:2802
      v14: crucible module/const/action.mjs:633
    Actor.pack:
      v13: dnd5e module/applications/components/inventory.mjs:194
      v14: crucible module/dice/hazard-dialog.mjs:223
    Actor.prototypeToken:
      v13: draw-steel-0.9 src/module/applications/sheets/actor-sheet.mjs:845
      v14: draw-steel src/module/applications/sheets/actor-sheet.mjs:865
    Actor.statuses:
      v13: draw-steel-0.9 src/module/canvas/placeables/token.mjs:33
      v14: draw-steel src/module/canvas/placeables/token.mjs:34
    Actor.system:
      v13: draw-steel-0.9 src/module/applications/hooks/tokenApplication.mjs:18
      v14: draw-steel src/module/applications/hooks/tokenApplication.mjs:18
    Actor.toggleStatusEffect:
      v13: draw-steel-0.9 src/module/applications/hud/token-hud.mjs:66
      v14: draw-steel src/module/applications/hud/token-hud.mjs:66
    Actor.token:
      v13: dnd5e module/applications/actor/api/multi-actor-sheet.mjs:89
      v14: dnd5e module/applications/actor/api/multi-actor-sheet.mjs:89
    Actor.type:
      v13: draw-steel-0.9 src/module/applications/apps/advancement/chain-configuration-dialog.mjs:24
      v14: draw-steel src/module/applications/sheets/actor-sheet.mjs:149
    Actor.updateEmbeddedDocuments:
      v13: draw-steel-0.9 src/module/applications/sheets/actor-sheet.mjs:986
      v14: draw-steel src/module/applications/sheets/actor-sheet.mjs:1001
    ActorSheetV2:
      v13: grimwild src/module/sheets/actor-sheet.mjs:11
      v14: crucible module/applications/sheets/actor-group-sheet.mjs:6
    Actors:
      v13: draw-steel-0.9 src/module/documents/collections/actors.mjs:8
      v14: draw-steel src/module/documents/collections/actors.mjs:11
    Application.rendered:
      v13: dnd5e module/data/item/templates/physical-item.mjs:212
      v14: draw-steel src/module/documents/actor.mjs:68
    ApplicationV2:
      v13: dnd5e module/applications/api/application.mjs:3
      v14: crucible module/applications/settings/compendium-sources.mjs:3
    ApplicationV2.ClosingOptions.animate:
      v13: dnd5e module/applications/calendar/base-calendar-hud.mjs:88
      v14: crucible module/canvas/tree/talent-tree.mjs:418
    ApplicationV2.Configuration.actions:
      v13: draw-steel-0.9 src/module/applications/api/document-sheet.mjs:27
      v14: draw-steel src/module/applications/api/document-sheet.mjs:28
    ApplicationV2.Configuration.classes:
      v13: draw-steel-0.9 src/module/applications/api/application.mjs:10
      v14: draw-steel src/module/applications/api/application.mjs:15
    ApplicationV2.Configuration.form:
      v13: draw-steel-0.9 src/module/applications/api/application.mjs:11
      v14: draw-steel src/module/applications/api/application.mjs:16
    ApplicationV2.Configuration.id:
      v13: draw-steel-0.9 src/module/applications/api/pseudo-document-sheet.mjs:27
      v14: draw-steel src/module/applications/api/pseudo-document-sheet.mjs:27
    ApplicationV2.Configuration.position:
      v13: draw-steel-0.9 src/module/applications/api/application.mjs:15
      v14: draw-steel src/module/applications/api/application.mjs:20
    ApplicationV2.Configuration.tag:
      v13: draw-steel-0.9 src/module/applications/api/application.mjs:20
      v14: draw-steel src/module/applications/api/application.mjs:25
    ApplicationV2.Configuration.window:
      v13: draw-steel-0.9 src/module/applications/api/application.mjs:21
      v14: draw-steel src/module/applications/api/application.mjs:26
    ApplicationV2.DEFAULT_OPTIONS:
      v13: draw-steel-0.9 src/module/applications/api/application.mjs:9
      v14: draw-steel src/module/applications/api/application.mjs:14
    ApplicationV2.DEFAULT_OPTIONS.actions:
      v13: draw-steel-0.9 src/module/applications/api/document-sheet.mjs:27
      v14: draw-steel src/module/applications/api/document-sheet.mjs:28
    ApplicationV2.DEFAULT_OPTIONS.classes:
      v13: draw-steel-0.9 src/module/applications/api/application.mjs:10
      v14: draw-steel src/module/applications/api/application.mjs:15
    ApplicationV2.DEFAULT_OPTIONS.form:
      v13: draw-steel-0.9 src/module/applications/api/application.mjs:11
      v14: draw-steel src/module/applications/api/application.mjs:16
    ApplicationV2.DEFAULT_OPTIONS.form.closeOnSubmit:
      v13: draw-steel-0.9 src/module/applications/api/application.mjs:13
      v14: draw-steel src/module/applications/api/application.mjs:18
    ApplicationV2.DEFAULT_OPTIONS.form.handler:
      v13: draw-steel-0.9 src/module/applications/api/application.mjs:12
      v14: draw-steel src/module/applications/api/application.mjs:17
    ApplicationV2.DEFAULT_OPTIONS.form.submitOnChange:
      v13: draw-steel-0.9 src/module/applications/api/document-input.mjs:12
      v14: draw-steel src/module/applications/api/document-input.mjs:13
    ApplicationV2.DEFAULT_OPTIONS.id:
      v13: draw-steel-0.9 src/module/applications/api/pseudo-document-sheet.mjs:27
      v14: draw-steel src/module/applications/api/pseudo-document-sheet.mjs:27
    ApplicationV2.DEFAULT_OPTIONS.position:
      v13: draw-steel-0.9 src/module/applications/api/application.mjs:15
      v14: draw-steel src/module/applications/api/application.mjs:20
    ApplicationV2.DEFAULT_OPTIONS.position.height:
      v13: draw-steel-0.9 src/module/applications/api/application.mjs:17
      v14: draw-steel src/module/applications/api/application.mjs:22
    ApplicationV2.DEFAULT_OPTIONS.position.width:
      v13: draw-steel-0.9 src/module/applications/api/application.mjs:16
      v14: draw-steel src/module/applications/api/application.mjs:21
    ApplicationV2.DEFAULT_OPTIONS.tag:
      v13: draw-steel-0.9 src/module/applications/api/application.mjs:20
      v14: draw-steel src/module/applications/api/application.mjs:25
    ApplicationV2.DEFAULT_OPTIONS.window:
      v13: draw-steel-0.9 src/module/applications/api/application.mjs:21
      v14: draw-steel src/module/applications/api/application.mjs:26
    ApplicationV2.DEFAULT_OPTIONS.window.frame:
      v13: dnd5e module/applications/property-attribution.mjs:29
      v14: crucible module/applications/sheets/hero-creation-sheet.mjs:50
    ApplicationV2.DEFAULT_OPTIONS.window.positioned:
      v13: dnd5e module/applications/property-attribution.mjs:30
      v14: crucible module/applications/sheets/hero-creation-sheet.mjs:51
    ApplicationV2.DEFAULT_OPTIONS.window.resizable:
      v13: draw-steel-0.9 src/module/applications/api/document-sheet.mjs:25
      v14: draw-steel src/module/applications/api/document-sheet.mjs:26
    ApplicationV2.DEFAULT_OPTIONS.window.title:
      v13: draw-steel-0.9 src/module/config.mjs:1871
      v14: draw-steel src/module/config.mjs:2370
    ApplicationV2.FormConfiguration.closeOnSubmit:
      v13: draw-steel-0.9 src/module/applications/api/application.mjs:13
      v14: draw-steel src/module/applications/api/application.mjs:18
    ApplicationV2.FormConfiguration.handler:
      v13: draw-steel-0.9 src/module/applications/api/application.mjs:12
      v14: draw-steel src/module/applications/api/application.mjs:17
    ApplicationV2.FormConfiguration.submitOnChange:
      v13: draw-steel-0.9 src/module/applications/api/document-input.mjs:12
      v14: draw-steel src/module/applications/api/document-input.mjs:13
    ApplicationV2.Position.height:
      v13: draw-steel-0.9 src/module/applications/api/application.mjs:17
      v14: draw-steel src/module/applications/api/application.mjs:22
    ApplicationV2.Position.top:
      v13: draw-steel-0.9 src/module/applications/sidebar/tabs/combat-tracker.mjs:401
      v14: draw-steel src/module/applications/sidebar/tabs/combat-tracker.mjs:454
    ApplicationV2.Position.width:
      v13: draw-steel-0.9 src/module/applications/api/application.mjs:16
      v14: draw-steel src/module/applications/api/application.mjs:21
    ApplicationV2.RenderOptions.force:
      v13: draw-steel-0.9 src/module/applications/api/application.mjs:56
      v14: draw-steel src/module/applications/api/application.mjs:61
    ApplicationV2.RenderOptions.isFirstRender:
      v13: draw-steel-0.9 src/module/applications/apps/advancement/item-grant-configuration-dialog.mjs:127
      v14: draw-steel src/module/applications/apps/advancement/item-grant-configuration-dialog.mjs:147
    ApplicationV2.RenderOptions.parts:
      v13: draw-steel-0.9 src/module/applications/api/roll-dialog.mjs:67
      v14: draw-steel src/module/applications/api/roll-dialog.mjs:67
    ApplicationV2.RenderOptions.window:
      v13: draw-steel-0.9 src/module/applications/api/pseudo-document-sheet.mjs:152
      v14: draw-steel src/module/applications/api/pseudo-document-sheet.mjs:152
    ApplicationV2.TABS:
      v13: draw-steel-0.9 src/module/applications/api/pseudo-document-sheet.mjs:52
      v14: draw-steel src/module/applications/api/pseudo-document-sheet.mjs:52
    ApplicationV2.WindowConfiguration.resizable:
      v13: draw-steel-0.9 src/module/applications/api/document-sheet.mjs:25
      v14: draw-steel src/module/applications/api/document-sheet.mjs:26
    ApplicationV2.WindowRenderOptions.title:
      v13: draw-steel-0.9 src/module/applications/api/pseudo-document-sheet.mjs:152
      v14: draw-steel src/module/applications/api/pseudo-document-sheet.mjs:152
    ApplicationV2._initializeApplicationOptions:
      v13: draw-steel-0.9 src/module/applications/api/pseudo-document-sheet.mjs:136
      v14: draw-steel src/module/applications/api/pseudo-document-sheet.mjs:136
    ApplicationV2._insertElement:
      v13: dnd5e module/applications/calendar/base-calendar-hud.mjs:55
      v14: crucible module/canvas/tree/talent-hud.mjs:139
    ApplicationV2._onChangeForm:
      v13: draw-steel-0.9 src/module/applications/apps/power-roll-dialog.mjs:148
      v14: draw-steel src/module/applications/apps/power-roll-dialog.mjs:189
    ApplicationV2._onClose:
      v13: draw-steel-0.9 src/module/applications/api/pseudo-document-sheet.mjs:167
      v14: draw-steel src/module/applications/api/pseudo-document-sheet.mjs:167
    ApplicationV2._onFirstRender:
      v13: draw-steel-0.9 src/module/applications/api/application.mjs:63
      v14: draw-steel src/module/applications/api/application.mjs:68
    ApplicationV2._onRender:
      v13: draw-steel-0.9 src/module/applications/api/document-sheet.mjs:143
      v14: draw-steel src/module/applications/api/document-sheet.mjs:144
    ApplicationV2._preClose:
      v13: types-13 src/foundry/client/applications/api/application.d.mts:884
      v14: types-14 src/foundry/client/applications/api/application.d.mts:1017
    ApplicationV2._preRender:
      v13: types-13 src/foundry/client/applications/api/application.d.mts:863
      v14: types-14 src/foundry/client/applications/api/application.d.mts:996
    ApplicationV2._prepareContext:
      v13: draw-steel-0.9 src/module/applications/api/document-input.mjs:30
      v14: draw-steel src/module/applications/api/document-input.mjs:31
    ApplicationV2._replaceHTML:
      v13: grimwild src/module/sheets/_vue/_vue-application-mixin.mjs:162
      v14: crucible module/canvas/tree/talent-hud.mjs:149
    ApplicationV2.changeTab:
      v13: dnd5e module/applications/compendium-browser.mjs:742
      v14: dnd5e module/applications/compendium-browser.mjs:742
    ApplicationV2.close:
      v13: draw-steel-0.9 src/module/applications/api/application.mjs:73
      v14: draw-steel src/module/applications/api/application.mjs:78
    ApplicationV2.element:
      v13: draw-steel-0.9 src/module/applications/api/document-sheet.mjs:145
      v14: draw-steel src/module/applications/api/document-sheet.mjs:146
    ApplicationV2.id:
      v13: draw-steel-0.9 src/module/applications/api/pseudo-document-sheet.mjs:161
      v14: draw-steel src/module/applications/api/pseudo-document-sheet.mjs:161
    ApplicationV2.options:
      v13: draw-steel-0.9 src/module/applications/api/application.mjs:64
      v14: draw-steel src/module/applications/api/application.mjs:69
    ApplicationV2.position:
      v13: grimwild src/module/sheets/actor-sheet.mjs:296
      v14: dnd5e module/applications/api/application-v2-mixin.mjs:359
    ApplicationV2.render:
      v13: draw-steel-0.9 src/module/applications/api/document-sheet.mjs:164
      v14: draw-steel src/module/applications/api/document-sheet.mjs:165
    ApplicationV2.rendered:
      v13: draw-steel-0.9 src/module/applications/api/pseudo-document-sheet.mjs:196
      v14: draw-steel src/module/applications/api/pseudo-document-sheet.mjs:196
    ApplicationV2.setPosition:
      v13: dnd5e module/applications/advancement/advancement-manager.mjs:585
      v14: crucible module/canvas/tree/talent-tree.mjs:384
    ApplicationV2.tabGroups:
      v13: draw-steel-0.9 src/module/applications/sheets/item-sheet.mjs:135
      v14: draw-steel src/module/applications/sheets/item-sheet.mjs:141
    ApplicationV2.title:
      v13: draw-steel-0.9 src/module/applications/api/pseudo-document-sheet.mjs:152
      v14: draw-steel src/module/applications/api/pseudo-document-sheet.mjs:152
    ArrayField:
      v13: grimwild src/module/data/actor-character.mjs:45
      v14: crucible module/models/action.mjs:658
    BasePackage.id:
      v13: types-13 src/foundry/common/packages/base-package.d.mts:240
      v14: draw-steel src/module/data/message/standard.mjs:151
    BooleanField:
      v13: draw-steel-0.9 src/module/data/actor/base.mjs:58
      v14: draw-steel src/module/data/actor/base-actor.mjs:45
    CONFIG:
      v13: draw-steel-0.9 draw-steel.mjs:29
      v14: draw-steel draw-steel.mjs:32
    CONFIG.Actor:
      v13: draw-steel-0.9 draw-steel.mjs:54
      v14: draw-steel draw-steel.mjs:66
    CONFIG.Actor.dataModels:
      v13: draw-steel-0.9 draw-steel.mjs:137
      v14: draw-steel draw-steel.mjs:217
    CONFIG.Actor.documentClass:
      v13: grimwild src/module/grimwild.mjs:80
      v14: crucible crucible.mjs:158
    CONFIG.Actor.trackableAttributes:
      v13: dnd5e dnd5e.mjs:319
      v14: dnd5e dnd5e.mjs:319
    CONFIG.ChatMessage:
      v13: grimwild src/module/grimwild.mjs:98
      v14: crucible crucible.mjs:213
    CONFIG.ChatMessage.dataModels:
      v13: dnd5e dnd5e.mjs:141
      v14: dnd5e dnd5e.mjs:141
    CONFIG.ChatMessage.documentClass:
      v13: grimwild src/module/grimwild.mjs:98
      v14: crucible crucible.mjs:213
    CONFIG.Combat:
      v13: draw-steel-0.9 draw-steel.mjs:55
      v14: draw-steel draw-steel.mjs:67
    CONFIG.Combat.documentClass:
      v13: grimwild src/module/grimwild.mjs:101
      v14: crucible crucible.mjs:166
    CONFIG.Item:
      v13: draw-steel-0.9 src/module/applications/sheets/actor-sheet.mjs:357
      v14: draw-steel draw-steel.mjs:61
    CONFIG.Item.dataModels:
      v13: draw-steel-0.9 src/module/documents/item.mjs:32
      v14: draw-steel draw-steel.mjs:217
    CONFIG.Item.documentClass:
      v13: grimwild src/module/grimwild.mjs:90
      v14: crucible crucible.mjs:174
    CONFIG.JournalEntry.documentClass:
      v13: draw-steel-0.9 draw-steel.mjs:37
      v14: draw-steel draw-steel.mjs:40
    CONFIG.RollTable.documentClass:
      v13: draw-steel-0.9 draw-steel.mjs:37
      v14: draw-steel draw-steel.mjs:40
    CONFIG.StatusEffect.id:
      v13: draw-steel-0.9 draw-steel.mjs:67
      v14: draw-steel draw-steel.mjs:83
    CONFIG.TextEditor:
      v13: draw-steel-0.9 draw-steel.mjs:120
      v14: draw-steel draw-steel.mjs:183
    CONFIG.TextEditor.enrichers:
      v13: draw-steel-0.9 draw-steel.mjs:120
      v14: draw-steel draw-steel.mjs:183
    CONFIG.TrackableAttribute.bar:
      v13: draw-steel-0.9 src/module/documents/token.mjs:115
      v14: draw-steel src/module/documents/token.mjs:130
    CONFIG.TrackableAttribute.value:
      v13: draw-steel-0.9 src/module/documents/token.mjs:115
      v14: draw-steel src/module/documents/token.mjs:130
    CONFIG.UI.chat:
      v13: draw-steel-0.9 src/module/data/message/saving-throw.mjs:112
      v14: draw-steel src/module/data/pseudo-documents/message-parts/saving-throw.mjs:95
    CONFIG.UI.notifications:
      v13: draw-steel-0.9 src/module/applications/api/application.mjs:67
      v14: draw-steel src/module/applications/api/application.mjs:72
    CONFIG.UI.sidebar:
      v13: types-13 src/foundry/client/config.d.mts:1463
      v14: types-14 src/foundry/client/config.d.mts:1656
    CONFIG.sounds:
      v13: draw-steel-0.9 src/module/data/actor/base.mjs:437
      v14: draw-steel src/module/data/actor/creature.mjs:184
    CONFIG.sounds.dice:
      v13: draw-steel-0.9 src/module/data/actor/base.mjs:437
      v14: draw-steel src/module/data/actor/creature.mjs:184
    CONFIG.statusEffects:
      v13: draw-steel-0.9 draw-steel.mjs:67
      v14: draw-steel draw-steel.mjs:83
    ChatMessage:
      v13: draw-steel-0.9 src/module/documents/chat-message.mjs:4
      v14: draw-steel src/module/documents/chat-message.mjs:6
    ChatMessage.actor:
      v13: draw-steel-0.9 src/module/applications/sheets/actor-sheet.mjs:720
      v14: draw-steel src/module/applications/sheets/actor-sheet.mjs:742
    ChatMessage.alias:
      v13: dnd5e module/data/actor/group.mjs:287
      v14: crucible module/documents/actor.mjs:1568
    ChatMessage.applyRollMode:
      v13: draw-steel-0.9 src/module/data/actor/base.mjs:440
      v14: unused
    ChatMessage.author:
      v13: grimwild src/module/documents/chat-message.mjs:23
      v14: draw-steel src/module/data/pseudo-documents/message-parts/base-message-part.mjs:113
    ChatMessage.blind:
      v13: grimwild src/module/documents/chat-message.mjs:66
      v14: draw-steel src/module/compatibility/dsn.mjs:10
    ChatMessage.create:
      v13: draw-steel-0.9 src/module/applications/sheets/actor-sheet.mjs:718
      v14: draw-steel src/module/applications/sheets/actor-sheet.mjs:738
    ChatMessage.deleteDocuments:
      v13: types-13 src/foundry/common/abstract/document.d.mts:553
      v14: types-14 src/foundry/common/abstract/document.d.mts:566
    ChatMessage.getSpeaker:
      v13: draw-steel-0.9 src/module/applications/sheets/actor-sheet.mjs:720
      v14: draw-steel src/module/applications/sheets/actor-sheet.mjs:742
    ChatMessage.isAuthor:
      v13: types-13 src/foundry/client/documents/chat-message.d.mts:1246
      v14: types-14 src/foundry/client/documents/chat-message.d.mts:1135
    ChatMessage.isContentVisible:
      v13: draw-steel-0.9 src/module/applications/hooks/chatMessageHTML.mjs:11
      v14: draw-steel src/module/applications/hooks/chatMessageHTML.mjs:11
    ChatMessage.renderHTML:
      v13: grimwild src/module/documents/chat-message.mjs:4
      v14: crucible module/documents/chat-message.mjs:138
    ChatMessage.rolls:
      v13: draw-steel-0.9 src/module/applications/apps/saving-throw-manager.mjs:24
      v14: draw-steel src/module/applications/apps/saving-throw-manager.mjs:24
    ChatMessage.system:
      v13: draw-steel-0.9 src/module/applications/hooks/chatMessageHTML.mjs:12
      v14: draw-steel src/module/applications/hooks/chatMessageHTML.mjs:12
    ChatMessage.timestamp:
      v13: types-13 src/foundry/client/documents/chat-message.d.mts:303
      v14: crucible module/chat.mjs:122
    ChatMessage.type:
      v13: types-13 src/foundry/client/documents/chat-message.d.mts:206
      v14: types-14 src/foundry/client/documents/chat-message.d.mts:232
    ChatMessage.whisper:
      v13: grimwild src/module/documents/chat-message.mjs:42
      v14: draw-steel src/module/compatibility/dsn.mjs:10
    ClientDocument.apps:
      v13: draw-steel-0.9 src/module/applications/api/pseudo-document-sheet.mjs:161
      v14: draw-steel src/module/applications/api/pseudo-document-sheet.mjs:161
    ClientDocument.hasPlayerOwner:
      v13: draw-steel-0.9 src/module/data/message/saving-throw.mjs:74
      v14: draw-steel src/module/data/pseudo-documents/message-parts/saving-throw.mjs:56
    ClientDocument.isOwner:
      v13: draw-steel-0.9 src/module/applications/api/document-sheet.mjs:129
      v14: draw-steel src/module/applications/api/document-sheet.mjs:130
    ClientDocument.limited:
      v13: draw-steel-0.9 src/module/applications/api/document-sheet.mjs:130
      v14: draw-steel src/module/applications/api/document-sheet.mjs:131
    ClientDocument.sheet:
      v13: draw-steel-0.9 src/module/applications/api/document-sheet.mjs:179
      v14: draw-steel src/module/applications/api/document-sheet.mjs:180
    ClientDocument.visible:
      v13: draw-steel-0.9 src/module/canvas/placeables/token.mjs:18
      v14: draw-steel src/module/canvas/placeables/token.mjs:18
    ClientKeybindings.KeybindActionConfigOptional.onDown:
      v13: types-13 src/foundry/client/helpers/interaction/client-keybindings.d.mts:214
      v14: crucible crucible.mjs:452
    ClientKeybindings.KeybindActionConfigOptional.restricted:
      v13: types-13 src/foundry/client/helpers/interaction/client-keybindings.d.mts:223
      v14: types-14 src/foundry/client/helpers/interaction/client-keybindings.d.mts:223
    ClientKeybindings.StoredKeybindingActionBinding.key:
      v13: dnd5e module/settings.mjs:23
      v14: crucible crucible.mjs:450
    ClientKeybindings.StoredKeybindingActionBinding.modifiers:
      v13: dnd5e module/utils.mjs:496
      v14: dnd5e module/utils.mjs:496
    ClientKeybindings.StoredKeybindingActionConfig.editable:
      v13: dnd5e module/settings.mjs:23
      v14: crucible crucible.mjs:450
    ClientKeybindings.StoredKeybindingActionConfig.name:
      v13: dnd5e module/settings.mjs:22
      v14: crucible crucible.mjs:448
    ClientKeybindings.get:
      v13: dnd5e module/utils.mjs:495
      v14: dnd5e module/utils.mjs:495
    ClientKeybindings.register:
      v13: dnd5e module/settings.mjs:21
      v14: crucible crucible.mjs:447
    ClientSettings.RegisterSubmenu.hint:
      v13: dnd5e module/settings.mjs:240
      v14: crucible crucible.mjs:414
    ClientSettings.RegisterSubmenu.icon:
      v13: dnd5e module/settings.mjs:241
      v14: crucible crucible.mjs:441
    ClientSettings.RegisterSubmenu.label:
      v13: dnd5e module/settings.mjs:239
      v14: crucible crucible.mjs:439
    ClientSettings.RegisterSubmenu.name:
      v13: dnd5e module/settings.mjs:238
      v14: crucible crucible.mjs:413
    ClientSettings.RegisterSubmenu.restricted:
      v13: dnd5e module/settings.mjs:243
      v14: crucible crucible.mjs:443
    ClientSettings.RegisterSubmenu.type:
      v13: dnd5e module/settings.mjs:242
      v14: dnd5e module/settings.mjs:242
    ClientSettings.SettingConfig.config:
      v13: draw-steel-0.9 src/module/helpers/settings.mjs:31
      v14: draw-steel src/module/helpers/settings.mjs:32
    ClientSettings.SettingConfig.default:
      v13: grimwild src/module/grimwild.mjs:147
      v14: crucible crucible.mjs:334
    ClientSettings.SettingConfig.hint:
      v13: draw-steel-0.9 src/module/helpers/settings.mjs:21
      v14: draw-steel src/module/helpers/settings.mjs:22
    ClientSettings.SettingConfig.name:
      v13: draw-steel-0.9 src/module/helpers/settings.mjs:20
      v14: draw-steel src/module/helpers/settings.mjs:21
    ClientSettings.SettingConfig.onChange:
      v13: draw-steel-0.9 src/module/helpers/settings.mjs:43
      v14: draw-steel src/module/helpers/settings.mjs:44
    ClientSettings.SettingConfig.requiresReload:
      v13: draw-steel-0.9 src/module/helpers/settings.mjs:34
      v14: draw-steel src/module/helpers/settings.mjs:35
    ClientSettings.SettingConfig.scope:
      v13: draw-steel-0.9 src/module/helpers/settings.mjs:24
      v14: draw-steel src/module/helpers/settings.mjs:25
    ClientSettings.SettingConfig.type:
      v13: grimwild src/module/grimwild.mjs:146
      v14: crucible crucible.mjs:333
    ClientSettings.get:
      v13: draw-steel-0.9 src/module/applications/api/roll-dialog.mjs:35
      v14: draw-steel src/module/config.mjs:911
    ClientSettings.register:
      v13: draw-steel-0.9 src/module/helpers/settings.mjs:92
      v14: draw-steel src/module/helpers/settings.mjs:114
    ClientSettings.registerMenu:
      v13: dnd5e module/settings.mjs:237
      v14: crucible crucible.mjs:437
    ClientSettings.set:
      v13: draw-steel-0.9 src/module/applications/sheets/npc-sheet.mjs:141
      v14: draw-steel src/module/applications/sheets/npc-sheet.mjs:139
    ClipboardHelper.copyPlainText:
      v13: draw-steel-0.9 src/module/applications/api/pseudo-document-sheet.mjs:248
      v14: draw-steel src/module/applications/api/pseudo-document-sheet.mjs:248
    Collection.contents:
      v13: draw-steel-0.9 src/module/applications/sheets/item-sheet.mjs:281
      v14: draw-steel src/module/applications/sheets/item-sheet.mjs:287
    Collection.filter:
      v13: draw-steel-0.9 src/module/applications/apps/saving-throw-manager.mjs:21
      v14: draw-steel src/module/applications/apps/retainer-metadata-input.mjs:38
    Collection.find:
      v13: draw-steel-0.9 src/module/applications/apps/advancement/item-grant-configuration-dialog.mjs:240
      v14: draw-steel src/module/applications/apps/advancement/item-grant-configuration-dialog.mjs:276
    Collection.get:
      v13: draw-steel-0.9 src/module/applications/api/roll-manager.mjs:32
      v14: draw-steel src/module/applications/api/roll-manager.mjs:32
    Collection.map:
      v13: draw-steel-0.9 src/module/applications/apps/advancement/item-grant-configuration-dialog.mjs:193
      v14: draw-steel src/module/applications/apps/advancement/item-grant-configuration-dialog.mjs:213
    Collection.some:
      v13: dnd5e module/applications/item/item-sheet.mjs:959
      v14: crucible module/documents/item.mjs:334
    Combat:
      v13: draw-steel-0.9 src/module/documents/combat.mjs:15
      v14: draw-steel src/module/documents/combat.mjs:14
    Combat.rollInitiative:
      v13: dnd5e module/documents/combat.mjs:63
      v14: dnd5e module/documents/combat.mjs:63
    Combat.turn:
      v13: draw-steel-0.9 src/module/applications/sidebar/tabs/combat-tracker.mjs:95
      v14: draw-steel src/module/applications/sidebar/tabs/combat-tracker.mjs:123
    CompendiumCollection.getDocuments:
      v13: draw-steel-0.9 src/module/data/migrations.mjs:48
      v14: draw-steel src/module/data/migrations.mjs:70
    CompendiumCollection.index:
      v13: dnd5e module/migration.mjs:18
      v14: crucible crucible.mjs:390
    DEFAULT_TOKEN:
      v13: draw-steel-0.9 src/module/applications/sheets/actor-sheet.mjs:835
      v14: draw-steel src/module/applications/sheets/actor-sheet.mjs:855
    DOCUMENT_OWNERSHIP_LEVELS:
      v13: dnd5e module/applications/api/pseudo-document-sheet.mjs:21
      v14: crucible module/const/action.mjs:627
    DOCUMENT_OWNERSHIP_LEVELS.NONE:
      v13: types-13 src/foundry/common/constants.d.mts:364
      v14: types-14 src/foundry/common/constants.d.mts:450
    DOCUMENT_OWNERSHIP_LEVELS.OBSERVER:
      v13: types-13 src/foundry/common/constants.d.mts:375
      v14: crucible module/models/action.mjs:1406
    DOCUMENT_OWNERSHIP_LEVELS.OWNER:
      v13: grimwild src/module/sheets/actor-monster-sheet-vue.mjs:31
      v14: crucible module/const/action.mjs:627
    DataField.clean:
      v13: types-13 src/foundry/common/data/fields.d.mts:217
      v14: crucible module/applications/sheets/item-schematic-sheet.mjs:246
    DataModel._source:
      v13: draw-steel-0.9 src/module/applications/api/document-input.mjs:35
      v14: draw-steel src/module/applications/api/document-input.mjs:36
    DataModel.defineSchema:
      v13: draw-steel-0.9 src/module/data/actor/base.mjs:24
      v14: draw-steel src/module/data/actor/base-actor.mjs:21
    DataModel.parent:
      v13: draw-steel-0.9 src/module/applications/sheets/actor-sheet.mjs:941
      v14: draw-steel src/module/applications/sheets/actor-sheet.mjs:956
    DataModel.schema:
      v13: dnd5e module/data/item/feat.mjs:298
      v14: draw-steel src/module/data/item/ability.mjs:294
    DataModel.toObject:
      v13: draw-steel-0.9 src/module/applications/sheets/item-sheet.mjs:853
      v14: draw-steel src/module/applications/sheets/item-sheet.mjs:895
    DataModel.updateSource:
      v13: draw-steel-0.9 src/module/applications/ux/enrichers/apply-effect.mjs:138
      v14: draw-steel src/module/applications/ux/enrichers/apply-effect.mjs:138
    DatabaseCreateOperation.keepId:
      v13: draw-steel-0.9 src/module/applications/sheets/actor-sheet.mjs:1085
      v14: draw-steel src/module/applications/sheets/actor-sheet.mjs:1100
    DiceTerm.Result.active:
      v13: dnd5e module/dice/basic-die.mjs:41
      v14: crucible module/hooks/talent.mjs:656
    DiceTerm.Result.result:
      v13: grimwild src/module/controls/suspense.mjs:224
      v14: crucible module/hooks/talent.mjs:656
    DiceTerm.results:
      v13: grimwild src/module/controls/suspense.mjs:223
      v14: crucible module/hooks/talent.mjs:685
    DirectoryCollection.contents:
      v13: types-13 src/foundry/common/utils/collection.d.mts:49
      v14: crucible module/documents/chat-message.mjs:119
    Document.DiscriminateSubType.system:
      v13: draw-steel-0.9 src/module/applications/api/document-sheet.mjs:133
      v14: draw-steel src/module/applications/api/document-sheet.mjs:134
    Document.id:
      v13: draw-steel-0.9 draw-steel.mjs:67
      v14: draw-steel draw-steel.mjs:83
    Document.isEmbedded:
      v13: draw-steel-0.9 src/module/data/pseudo-documents/advancements/trait-advancement.mjs:83
      v14: draw-steel src/module/data/pseudo-documents/advancements/trait-advancement.mjs:94
    Document.testUserPermission:
      v13: draw-steel-0.9 src/module/applications/apps/saving-throw-manager.mjs:21
      v14: draw-steel src/module/applications/apps/saving-throw-manager.mjs:21
    Document.toObject:
      v13: draw-steel-0.9 src/module/applications/sheets/item-sheet.mjs:853
      v14: draw-steel src/module/applications/sheets/item-sheet.mjs:895
    Document.uuid:
      v13: draw-steel-0.9 src/module/applications/apps/advancement/fill-trait-dialog.mjs:78
      v14: draw-steel src/module/applications/apps/advancement/fill-trait-dialog.mjs:78
    DocumentCollection.get:
      v13: draw-steel-0.9 src/module/applications/apps/saving-throw-manager.mjs:28
      v14: draw-steel src/module/applications/apps/saving-throw-manager.mjs:28
    DocumentSheetConfig.SheetRegistrationOptions.types:
      v13: draw-steel-0.9 draw-steel.mjs:82
      v14: draw-steel draw-steel.mjs:98
    DocumentSheetV2:
      v13: draw-steel-0.9 src/module/applications/api/document-sheet.mjs:16
      v14: draw-steel src/module/applications/api/document-sheet.mjs:17
    DocumentSheetV2.DEFAULT_OPTIONS:
      v13: draw-steel-0.9 src/module/applications/api/application.mjs:9
      v14: draw-steel src/module/applications/api/application.mjs:14
    DocumentSheetV2.RenderOptions.renderContext:
      v13: draw-steel-0.9 src/module/applications/api/document-sheet.mjs:96
      v14: draw-steel src/module/applications/api/document-sheet.mjs:97
    DocumentSheetV2._initializeApplicationOptions:
      v13: draw-steel-0.9 src/module/applications/api/pseudo-document-sheet.mjs:136
      v14: draw-steel src/module/applications/api/pseudo-document-sheet.mjs:136
    DocumentSheetV2._onChangeForm:
      v13: draw-steel-0.9 src/module/applications/apps/power-roll-dialog.mjs:148
      v14: draw-steel src/module/applications/apps/power-roll-dialog.mjs:189
    DocumentSheetV2._onClose:
      v13: draw-steel-0.9 src/module/applications/api/pseudo-document-sheet.mjs:167
      v14: draw-steel src/module/applications/api/pseudo-document-sheet.mjs:167
    DocumentSheetV2._onFirstRender:
      v13: draw-steel-0.9 src/module/applications/api/application.mjs:63
      v14: draw-steel src/module/applications/api/application.mjs:68
    DocumentSheetV2._prepareContext:
      v13: draw-steel-0.9 src/module/applications/api/document-input.mjs:30
      v14: draw-steel src/module/applications/api/document-input.mjs:31
    DocumentSheetV2._processFormData:
      v13: draw-steel-0.9 src/module/applications/api/application.mjs:106
      v14: draw-steel src/module/applications/api/application.mjs:111
    DocumentSheetV2._processSubmitData:
      v13: draw-steel-0.9 src/module/applications/apps/advancement/chain-configuration-dialog.mjs:127
      v14: draw-steel src/module/applications/apps/advancement/chain-configuration-dialog.mjs:117
    DocumentSheetV2.document:
      v13: draw-steel-0.9 src/module/applications/api/document-input.mjs:33
      v14: draw-steel src/module/applications/api/document-input.mjs:34
    DocumentSheetV2.isEditable:
      v13: draw-steel-0.9 src/module/applications/api/document-sheet.mjs:94
      v14: draw-steel src/module/applications/api/document-sheet.mjs:95
    DocumentStatsField.compendiumSource:
      v13: draw-steel-0.9 src/module/applications/apps/document-source-input.mjs:71
      v14: draw-steel src/module/applications/apps/document-source-input.mjs:76
    EmbeddedCollection.get:
      v13: grimwild src/module/sheets/actor-monster-sheet-vue.mjs:228
      v14: crucible module/applications/sheets/base-actor-sheet.mjs:1000
    FormDataExtended.object:
      v13: draw-steel-0.9 src/module/applications/api/application.mjs:107
      v14: draw-steel src/module/applications/api/application.mjs:112
    Game.actors:
      v13: draw-steel-0.9 src/module/applications/sheets/hero-sheet.mjs:314
      v14: draw-steel src/module/applications/apps/retainer-metadata-input.mjs:38
    Game.clipboard:
      v13: draw-steel-0.9 src/module/applications/api/pseudo-document-sheet.mjs:248
      v14: draw-steel src/module/applications/api/pseudo-document-sheet.mjs:248
    Game.i18n:
      v13: draw-steel-0.9 draw-steel.mjs:154
      v14: draw-steel src/module/applications/apps/power-roll-dialog.mjs:155
    Game.items:
      v13: draw-steel-0.9 src/module/applications/sheets/actor-sheet.mjs:946
      v14: draw-steel src/module/applications/sheets/actor-sheet.mjs:961
    Game.journal:
      v13: types-13 src/foundry/client/game.d.mts:154
      v14: types-14 src/foundry/client/game.d.mts:163
    Game.keybindings:
      v13: dnd5e module/settings.mjs:21
      v14: crucible crucible.mjs:447
    Game.macros:
      v13: draw-steel-0.9 src/module/helpers/macros.mjs:31
      v14: draw-steel src/module/helpers/macros.mjs:30
    Game.messages:
      v13: draw-steel-0.9 src/module/applications/apps/saving-throw-manager.mjs:28
      v14: draw-steel src/module/applications/apps/saving-throw-manager.mjs:28
    Game.modules:
      v13: draw-steel-0.9 src/module/applications/apps/document-source-input.mjs:49
      v14: draw-steel src/module/applications/apps/document-source-input.mjs:54
    Game.packs:
      v13: draw-steel-0.9 src/module/applications/sheets/hero-sheet.mjs:278
      v14: draw-steel src/module/applications/sheets/hero-sheet.mjs:293
    Game.ready:
      v13: dnd5e module/registry.mjs:238
      v14: dnd5e module/registry.mjs:238
    Game.release:
      v13: dnd5e dnd5e.mjs:105
      v14: dnd5e dnd5e.mjs:105
    Game.scenes:
      v13: draw-steel-0.9 src/module/documents/combatant-group.mjs:283
      v14: draw-steel src/module/documents/combatant-group.mjs:286
    Game.settings:
      v13: draw-steel-0.9 src/module/applications/api/roll-dialog.mjs:35
      v14: draw-steel src/module/config.mjs:911
    Game.socket:
      v13: grimwild src/module/grimwild.mjs:300
      v14: crucible crucible.mjs:465
    Game.system:
      v13: draw-steel-0.9 draw-steel.mjs:30
      v14: draw-steel draw-steel.mjs:33
    Game.tables:
      v13: dnd5e module/migration.mjs:22
      v14: dnd5e module/migration.mjs:22
    Game.user:
      v13: draw-steel-0.9 src/module/applications/api/document-sheet.mjs:131
      v14: draw-steel src/module/applications/api/document-sheet.mjs:132
    Game.users:
      v13: draw-steel-0.9 src/module/applications/api/roll-manager.mjs:32
      v14: draw-steel src/module/applications/api/roll-manager.mjs:32
    Game.version:
      v13: types-13 src/foundry/client/game.d.mts:200
      v14: types-14 src/foundry/client/game.d.mts:209
    Game.world:
      v13: draw-steel-0.9 src/module/data/models/source.mjs:31
      v14: draw-steel src/module/data/models/source.mjs:31
    HTMLField:
      v13: draw-steel-0.9 src/module/data/actor/base.mjs:88
      v14: draw-steel src/module/data/actor/base-actor.mjs:75
    HandlebarsApplication.PARTS:
      v13: draw-steel-0.9 src/module/applications/api/roll-dialog.mjs:24
      v14: draw-steel src/module/applications/api/roll-dialog.mjs:24
    HandlebarsApplication._configureRenderParts:
      v13: draw-steel-0.9 src/module/applications/sheets/actor-sheet.mjs:114
      v14: draw-steel src/module/applications/sheets/actor-sheet.mjs:114
    HandlebarsApplication._preRender:
      v13: types-13 src/foundry/client/applications/api/handlebars-application.d.mts:43
      v14: types-14 src/foundry/client/applications/api/handlebars-application.d.mts:43
    HandlebarsApplication._preSyncPartState:
      v13: types-13 src/foundry/client/applications/api/handlebars-application.d.mts:96
      v14: types-14 src/foundry/client/applications/api/handlebars-application.d.mts:96
    HandlebarsApplication._preparePartContext:
      v13: draw-steel-0.9 src/module/applications/api/roll-dialog.mjs:49
      v14: draw-steel src/module/applications/api/roll-dialog.mjs:49
    HandlebarsApplication._replaceHTML:
      v13: grimwild src/module/sheets/_vue/_vue-application-mixin.mjs:162
      v14: crucible module/canvas/tree/talent-hud.mjs:149
    HandlebarsApplication.parts:
      v13: types-13 src/foundry/client/applications/api/handlebars-application.d.mts:32
      v14: types-14 src/foundry/client/applications/api/handlebars-application.d.mts:32
    HandlebarsApplicationMixin:
      v13: draw-steel-0.9 src/module/applications/api/document-sheet.mjs:16
      v14: draw-steel src/module/applications/api/document-sheet.mjs:17
    HandlebarsApplicationMixin.HandlebarsTemplatePart.scrollable:
      v13: draw-steel-0.9 src/module/applications/apps/advancement/chain-configuration-dialog.mjs:56
      v14: draw-steel src/module/applications/apps/advancement/chain-configuration-dialog.mjs:51
    HandlebarsApplicationMixin.HandlebarsTemplatePart.template:
      v13: draw-steel-0.9 src/module/applications/api/roll-dialog.mjs:26
      v14: draw-steel src/module/applications/api/roll-dialog.mjs:26
    HandlebarsApplicationMixin.HandlebarsTemplatePart.templates:
      v13: draw-steel-0.9 src/module/applications/sheets/hero-sheet.mjs:41
      v14: draw-steel src/module/applications/sheets/hero-sheet.mjs:44
    Hooks:
      v13: draw-steel-0.9 draw-steel.mjs:28
      v14: draw-steel draw-steel.mjs:31
    Hooks.call:
      v13: draw-steel-0.9 src/module/applications/api/document-sheet.mjs:462
      v14: draw-steel src/module/applications/api/document-sheet.mjs:468
    Hooks.callAll:
      v13: draw-steel-0.9 draw-steel.mjs:192
      v14: draw-steel draw-steel.mjs:310
    Hooks.off:
      v13: draw-steel-0.9 src/module/applications/apps/targeted-condition-prompt.mjs:85
      v14: draw-steel src/module/applications/apps/targeted-condition-prompt.mjs:85
    Hooks.on:
      v13: draw-steel-0.9 draw-steel.mjs:186
      v14: draw-steel draw-steel.mjs:301
    Hooks.once:
      v13: draw-steel-0.9 draw-steel.mjs:28
      v14: draw-steel draw-steel.mjs:31
    InternalDocument._stats:
      v13: draw-steel-0.9 src/module/applications/apps/document-source-input.mjs:71
      v14: draw-steel src/module/applications/apps/document-source-input.mjs:76
    InternalDocument.name:
      v13: draw-steel-0.9 src/module/applications/apps/advancement/item-grant-configuration-dialog.mjs:184
      v14: draw-steel src/module/applications/apps/actor-avatar-input.mjs:18
    Item:
      v13: draw-steel-0.9 src/module/documents/item.mjs:7
      v14: draw-steel src/module/applications/sheets/actor-sheet.mjs:1093
    Item._id:
      v13: grimwild src/vue/components/actor/character/CharArcana.vue:24
      v14: crucible module/documents/actor.mjs:1766
    Item._stats:
      v13: dnd5e module/migration.mjs:604
      v14: crucible module/enrichers.mjs:1095
    Item.create:
      v13: draw-steel-0.9 src/module/data/item/treasure.mjs:88
      v14: dnd5e module/applications/actor/vehicle-sheet.mjs:498
    Item.createDocuments:
      v13: types-13 src/foundry/common/abstract/document.d.mts:460
      v14: crucible crucible.mjs:885
    Item.delete:
      v13: dnd5e module/applications/actor/api/base-actor-sheet.mjs:1791
      v14: dnd5e module/applications/actor/api/base-actor-sheet.mjs:1791
    Item.deleteDocuments:
      v13: dnd5e module/data/item/container.mjs:384
      v14: crucible crucible.mjs:884
    Item.img:
      v13: draw-steel-0.9 src/module/applications/sheets/item-sheet.mjs:452
      v14: draw-steel src/module/applications/sheets/item-sheet.mjs:458
    Item.name:
      v13: draw-steel-0.9 src/module/applications/apps/advancement/fill-trait-dialog.mjs:93
      v14: draw-steel src/module/applications/apps/advancement/fill-trait-dialog.mjs:93
    Item.pack:
      v13: draw-steel-0.9 src/module/applications/sheets/pseudo-documents/advancement-sheet.mjs:113
      v14: draw-steel src/module/applications/sheets/pseudo-documents/advancement-sheet.mjs:113
    Item.parent:
      v13: draw-steel-0.9 src/module/applications/sheets/actor-sheet.mjs:941
      v14: draw-steel src/module/applications/sheets/actor-sheet.mjs:956
    Item.sort:
      v13: dnd5e module/data/actor/npc.mjs:861
      v14: dnd5e module/data/actor/npc.mjs:861
    Item.system:
      v13: draw-steel-0.9 src/module/applications/apps/advancement/item-grant-configuration-dialog.mjs:109
      v14: draw-steel src/module/applications/apps/advancement/item-grant-configuration-dialog.mjs:129
    Item.type:
      v13: draw-steel-0.9 src/module/applications/apps/advancement/item-grant-configuration-dialog.mjs:290
      v14: draw-steel src/module/applications/apps/advancement/item-grant-configuration-dialog.mjs:330
    Item.update:
      v13: draw-steel-0.9 src/module/applications/sheets/actor-sheet.mjs:638
      v14: draw-steel src/module/applications/sheets/actor-sheet.mjs:658
    ItemSheetV2:
      v13: grimwild src/module/sheets/item-sheet.mjs:10
      v14: crucible module/applications/sheets/item-base-sheet.mjs:8
    Items:
      v13: grimwild src/module/grimwild.mjs:120
      v14: dnd5e module/data/collection/items-collection.mjs:6
    Localization.GetListFormatterOptions.type:
      v13: draw-steel-0.9 src/module/applications/apps/advancement/item-grant-configuration-dialog.mjs:181
      v14: draw-steel src/module/applications/apps/advancement/item-grant-configuration-dialog.mjs:201
    Localization.getListFormatter:
      v13: draw-steel-0.9 src/module/applications/apps/advancement/item-grant-configuration-dialog.mjs:181
      v14: draw-steel src/module/applications/apps/power-roll-dialog.mjs:176
    Localization.has:
      v13: draw-steel-0.9 src/module/documents/combatant-group.mjs:59
      v14: draw-steel src/module/documents/combatant-group.mjs:59
    Localization.localize:
      v13: draw-steel-0.9 draw-steel.mjs:154
      v14: crucible module/canvas/token-ruler.mjs:46
    Macro:
      v13: draw-steel-0.9 src/module/helpers/macros.mjs:33
      v14: crucible crucible.mjs:811
    Macro.command:
      v13: dnd5e module/migration.mjs:1067
      v14: dnd5e module/migration.mjs:1067
    Macro.create:
      v13: draw-steel-0.9 src/module/helpers/macros.mjs:33
      v14: crucible crucible.mjs:811
    Macro.isAuthor:
      v13: dnd5e module/documents/macro.mjs:56
      v14: dnd5e module/documents/macro.mjs:56
    Macro.type:
      v13: draw-steel-0.9 src/module/helpers/macros.mjs:35
      v14: draw-steel src/module/helpers/macros.mjs:34
    Module.active:
      v13: draw-steel-0.9 src/module/applications/apps/document-source-input.mjs:50
      v14: draw-steel src/module/applications/apps/document-source-input.mjs:55
    Module.version:
      v13: draw-steel-0.9 src/module/data/migrations.mjs:64
      v14: draw-steel src/module/data/migrations.mjs:39
    Notifications.NotifyOptions.console:
      v13: draw-steel-0.9 src/module/applications/sheets/hero-sheet.mjs:463
      v14: draw-steel src/module/applications/sheets/hero-sheet.mjs:478
    Notifications.NotifyOptions.permanent:
      v13: draw-steel-0.9 src/module/data/migrations.mjs:60
      v14: draw-steel src/module/data/migrations.mjs:82
    Notifications.error:
      v13: draw-steel-0.9 src/module/applications/api/application.mjs:67
      v14: draw-steel src/module/applications/api/application.mjs:72
    Notifications.info:
      v13: draw-steel-0.9 src/module/applications/api/pseudo-document-sheet.mjs:249
      v14: draw-steel src/module/applications/api/pseudo-document-sheet.mjs:249
    Notifications.warn:
      v13: draw-steel-0.9 src/module/applications/hud/token-hud.mjs:59
      v14: draw-steel src/module/applications/hud/token-hud.mjs:59
    NumberField:
      v13: draw-steel-0.9 src/module/data/actor/base.mjs:29
      v14: draw-steel src/module/data/actor/base-actor.mjs:25
    ObjectField:
      v13: dnd5e module/data/advancement/scale-value.mjs:60
      v14: crucible module/models/actor-base.mjs:125
    PrototypeToken.name:
      v13: dnd5e module/applications/combat/combat-tracker.mjs:124
      v14: crucible module/applications/sheets/hero-creation-sheet.mjs:1191
    ReleaseData.generation:
      v13: dnd5e dnd5e.mjs:105
      v14: dnd5e dnd5e.mjs:105
    Roll:
      v13: draw-steel-0.9 src/module/data/fields/formula-field.mjs:22
      v14: draw-steel src/module/data/fields/formula-field.mjs:22
    Roll.dice:
      v13: draw-steel-0.9 src/module/helpers/dsn.mjs:26
      v14: crucible module/dice/standard-check-dialog.mjs:168
    Roll.evaluate:
      v13: draw-steel-0.9 src/module/applications/ux/enrichers/roll.mjs:369
      v14: draw-steel src/module/applications/ux/enrichers/roll.mjs:416
    Roll.fromJSON:
      v13: types-13 src/foundry/client/dice/roll.d.mts:510
      v14: types-14 src/foundry/client/dice/roll.d.mts:496
    Roll.toJSON:
      v13: draw-steel-0.9 src/module/data/message/ability-use.mjs:175
      v14: draw-steel src/module/data/pseudo-documents/message-parts/ability-result.mjs:141
    Roll.total:
      v13: draw-steel-0.9 src/module/applications/ux/enrichers/roll.mjs:398
      v14: draw-steel src/module/applications/ux/enrichers/roll.mjs:454
    RollTable:
      v13: grimwild src/module/grimwild.mjs:352
      v14: types-14 src/foundry/client/documents/roll-table.d.mts:1077
    RollTable.Draw.results:
      v13: types-13 src/foundry/client/documents/roll-table.d.mts:1114
      v14: types-14 src/foundry/client/documents/roll-table.d.mts:979
    RollTable.Draw.roll:
      v13: types-13 src/foundry/client/documents/roll-table.d.mts:1081
      v14: types-14 src/foundry/client/documents/roll-table.d.mts:948
    RollTable.getResultsForRoll:
      v13: types-13 src/foundry/client/documents/roll-table.d.mts:1289
      v14: types-14 src/foundry/client/documents/roll-table.d.mts:1154
    RollTable.name:
      v13: grimwild src/module/grimwild.mjs:272
      v14: dnd5e module/migration.mjs:130
    RollTable.results:
      v13: grimwild src/module/grimwild.mjs:277
      v14: dnd5e module/migration.mjs:791
    RollTable.roll:
      v13: types-13 src/foundry/client/documents/roll-table.d.mts:1282
      v14: types-14 src/foundry/client/documents/roll-table.d.mts:1147
    SORT_INTEGER_DENSITY:
      v13: dnd5e module/module-art.mjs:147
      v14: draw-steel src/module/applications/api/document-sheet.mjs:241
    Scene.active:
      v13: grimwild src/module/controls/suspense.mjs:84
      v14: types-14 src/foundry/client/documents/scene.d.mts:430
    Scene.tokens:
      v13: dnd5e module/migration.mjs:815
      v14: crucible crucible.mjs:1167
    SchemaField:
      v13: draw-steel-0.9 src/module/data/actor/base.mjs:28
      v14: draw-steel src/module/data/actor/base-actor.mjs:24
    SchemaField.fields:
      v13: dnd5e module/applications/actor/api/base-actor-sheet.mjs:198
      v14: draw-steel src/module/data/item/ability.mjs:294
    SchemaField.getField:
      v13: draw-steel-0.9 draw-steel.mjs:139
      v14: draw-steel draw-steel.mjs:220
    Sidebar.expand:
      v13: types-13 src/foundry/client/applications/sidebar/sidebar.d.mts:84
      v14: types-14 src/foundry/client/applications/sidebar/sidebar.d.mts:124
    StringField:
      v13: draw-steel-0.9 src/module/data/actor/hero.mjs:78
      v14: draw-steel src/module/data/actor/hero.mjs:82
    System.documentTypes:
      v13: types-13 src/foundry/client/packages/system.d.mts:87
      v14: types-14 src/foundry/client/packages/system.d.mts:119
    System.version:
      v13: draw-steel-0.9 src/module/data/migrations.mjs:64
      v14: draw-steel src/module/data/migrations.mjs:39
    TOKEN_DISPOSITIONS:
      v13: draw-steel-0.9 src/module/applications/hooks/combatantConfig.mjs:22
      v14: draw-steel src/module/applications/hooks/combatantConfig.mjs:22
    TOKEN_DISPOSITIONS.FRIENDLY:
      v13: draw-steel-0.9 src/module/data/actor/hero.mjs:206
      v14: draw-steel src/module/data/actor/hero.mjs:271
    TableResult.description:
      v13: grimwild src/module/sheets/table-crucible-sheet.mjs:164
      v14: types-14 src/foundry/client/documents/table-result.d.mts:301
    TableResult.name:
      v13: grimwild src/module/grimwild.mjs:277
      v14: types-14 src/foundry/client/documents/table-result.d.mts:290
    TableResult.range:
      v13: grimwild src/module/sheets/table-crucible-sheet.mjs:156
      v14: types-14 src/foundry/client/documents/table-result.d.mts:318
    TextEditor:
      v13: draw-steel-0.9 src/module/utils/enrich-html.mjs:17
      v14: draw-steel src/module/utils/enrich-html.mjs:17
    TextEditor.EnricherConfig.enricher:
      v13: grimwild src/module/grimwild.mjs:262
      v14: crucible module/enrichers.mjs:17
    TextEditor.EnricherConfig.onRender:
      v13: dnd5e module/enrichers.mjs:21
      v14: crucible module/enrichers.mjs:18
    TextEditor.EnricherConfig.pattern:
      v13: grimwild src/module/grimwild.mjs:261
      v14: crucible module/enrichers.mjs:16
    TextEditor.enrichHTML:
      v13: draw-steel-0.9 src/module/utils/enrich-html.mjs:17
      v14: draw-steel src/module/utils/enrich-html.mjs:17
    TextEditor.getDragEventData:
      v13: draw-steel-0.9 src/module/applications/api/document-sheet.mjs:461
      v14: draw-steel src/module/applications/api/document-sheet.mjs:467
    TextEditor.implementation:
      v13: draw-steel-0.9 src/module/applications/api/document-sheet.mjs:461
      v14: draw-steel src/module/applications/api/document-sheet.mjs:467
    TextureData.src:
      v13: draw-steel-0.9 src/module/applications/sheets/actor-sheet.mjs:846
      v14: draw-steel src/module/applications/sheets/actor-sheet.mjs:866
    Token.parent:
      v13: dnd5e module/documents/actor/actor.mjs:3200
      v14: crucible module/const/action.mjs:653
    TokenDocument.actor:
      v13: draw-steel-0.9 src/module/applications/ux/enrichers/apply-effect.mjs:144
      v14: draw-steel src/module/applications/ux/enrichers/apply-effect.mjs:144
    TokenDocument.actorId:
      v13: dnd5e module/documents/actor/actor.mjs:3179
      v14: dnd5e module/documents/actor/actor.mjs:3179
    TokenDocument.actorLink:
      v13: dnd5e module/migration.mjs:153
      v14: dnd5e module/migration.mjs:153
    TokenDocument.baseActor:
      v13: dnd5e module/applications/combat/combat-tracker.mjs:124
      v14: dnd5e module/applications/combat/combat-tracker.mjs:124
    TokenDocument.disposition:
      v13: draw-steel-0.9 src/module/canvas/placeables/token.mjs:106
      v14: draw-steel src/module/canvas/placeables/token.mjs:109
    TokenDocument.hidden:
      v13: types-13 src/foundry/client/documents/token.d.mts:915
      v14: crucible module/models/action.mjs:1584
    TokenDocument.texture:
      v13: draw-steel-0.9 src/module/applications/sheets/actor-sheet.mjs:846
      v14: draw-steel src/module/applications/sheets/actor-sheet.mjs:866
    TypeDataModel:
      v13: draw-steel-0.9 src/module/data/system-model.mjs:8
      v14: draw-steel src/module/applications/sheets/item-sheet.mjs:554
    TypeDataModel.prepareBaseData:
      v13: dnd5e module/data/actor/character.mjs:160
      v14: draw-steel src/module/data/actor/base-actor.mjs:103
    TypeDataModel.prepareDerivedData:
      v13: draw-steel-0.9 src/module/data/actor/base.mjs:148
      v14: draw-steel src/module/data/actor/base-actor.mjs:141
    TypedObjectField:
      v13: dnd5e module/data/fields/mapping-field.mjs:17
      v14: draw-steel src/module/data/fields/collection-field.mjs:12
    TypedObjectField.element:
      v13: dnd5e module/data/fields/mapping-field.mjs:90
      v14: dnd5e module/data/fields/mapping-field.mjs:90
    User.active:
      v13: draw-steel-0.9 src/module/applications/apps/saving-throw-manager.mjs:21
      v14: draw-steel src/module/applications/apps/saving-throw-manager.mjs:21
    User.assignHotbarMacro:
      v13: draw-steel-0.9 src/module/helpers/macros.mjs:41
      v14: draw-steel src/module/helpers/macros.mjs:40
    User.character:
      v13: draw-steel-0.9 src/module/data/settings/hero-tokens.mjs:71
      v14: draw-steel src/module/data/settings/hero-tokens.mjs:82
    User.isActiveGM:
      v13: draw-steel-0.9 src/module/data/migrations.mjs:14
      v14: draw-steel src/module/data/migrations.mjs:14
    User.isGM:
      v13: draw-steel-0.9 src/module/applications/api/document-sheet.mjs:131
      v14: draw-steel src/module/applications/api/document-sheet.mjs:132
    User.name:
      v13: types-13 src/foundry/client/documents/user.d.mts:210
      v14: draw-steel src/module/data/migrations.mjs:22
    Users.activeGM:
      v13: draw-steel-0.9 src/module/data/migrations.mjs:22
      v14: draw-steel src/module/data/settings/hero-tokens.mjs:54
    WorldCollection.registerSheet:
      v13: draw-steel-0.9 draw-steel.mjs:81
      v14: draw-steel draw-steel.mjs:97
    cleanHTML:
      v13: types-13 src/foundry/client/utils/helpers.d.mts:9
      v14: types-14 src/foundry/client/utils/helpers.d.mts:9
    debounce:
      v13: dnd5e module/applications/compendium-browser.mjs:363
      v14: crucible module/dice/action-use-dialog.mjs:333
    escapeHTML:
      v13: types-13 src/foundry/common/utils/helpers.d.mts:640
      v14: draw-steel src/module/data/pseudo-documents/message-parts/base-message-part.mjs:114
    expandObject:
      v13: draw-steel-0.9 src/module/applications/api/application.mjs:107
      v14: draw-steel src/module/applications/api/application.mjs:112
    foundry:
      v13: draw-steel-0.9 draw-steel.mjs:36
      v14: draw-steel draw-steel.mjs:39
    fromUuid:
      v13: draw-steel-0.9 src/module/data/pseudo-documents/pseudo-document.mjs:249
      v14: draw-steel src/module/data/pseudo-documents/pseudo-document.mjs:249
    fromUuidSync:
      v13: draw-steel-0.9 src/module/documents/active-effect.mjs:100
      v14: draw-steel src/module/documents/active-effect.mjs:120
    game:
      v13: draw-steel-0.9 draw-steel.mjs:30
      v14: draw-steel draw-steel.mjs:33
    getProperty:
      v13: draw-steel-0.9 src/module/applications/api/pseudo-document-sheet.mjs:150
      v14: draw-steel draw-steel.mjs:286
    hasProperty:
      v13: draw-steel-0.9 src/module/data/item/project.mjs:111
      v14: draw-steel src/module/data/item/project.mjs:123
    instances:
      v13: draw-steel-0.9 src/module/data/settings/malice.mjs:53
      v14: draw-steel src/module/data/settings/malice.mjs:53
    randomID:
      v13: draw-steel-0.9 src/module/data/actor/hero.mjs:545
      v14: draw-steel src/module/applications/elements/icon-element.mjs:37
    renderTemplate:
      v13: draw-steel-0.9 src/module/applications/hud/token-hud.mjs:38
      v14: draw-steel src/module/applications/hud/token-hud.mjs:38
    setProperty:
      v13: draw-steel-0.9 src/module/applications/api/document-sheet.mjs:218
      v14: draw-steel src/module/applications/api/document-sheet.mjs:219
    ui:
      v13: draw-steel-0.9 src/module/applications/api/application.mjs:67
      v14: draw-steel src/module/applications/api/application.mjs:72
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
    error:
      v13: types-13 src/foundry/client/hooks.d.mts:312
      v14: types-14 src/foundry/client/hooks.d.mts:312
    hotbarDrop:
      v13: draw-steel-0.9 draw-steel.mjs:186
      v14: draw-steel draw-steel.mjs:301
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
      v13: draw-steel-0.9 templates/sheets/item/partials/ability.hbs:32
      v14: draw-steel templates/sheets/item/partials/ability.hbs:39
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
    icons/svg/item-bag.svg:
      v13: draw-steel-0.9 src/module/config.mjs:1425
      v14: draw-steel src/module/config.mjs:1788
    icons/svg/mystery-man.svg:
      v13: grimwild src/module/documents/chat-message.mjs:48
      v14: dnd5e module/applications/actor/character-sheet.mjs:330
    icons/svg/skull.svg:
      v13: types-13 src/foundry/client/config.d.mts:471
      v14: crucible module/const/statuses.mjs:17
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
