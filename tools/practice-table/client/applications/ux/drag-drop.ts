type Callbacks = Partial<Record<string, (event: DragEvent) => unknown>>;
type Permissions = Partial<Record<string, (selector: string | null) => boolean>>;

interface DragDropConfig {
  dragSelector?: string | null;
  dropSelector?: string | null;
  permissions?: Permissions;
  callbacks?: Callbacks;
}

export class DragDrop {
  dragSelector: string | null;
  dropSelector: string | null;
  permissions: Permissions;
  callbacks: Callbacks;

  constructor({ dragSelector = null, dropSelector = null, permissions = {}, callbacks = {} }: DragDropConfig = {}) {
    this.dragSelector = dragSelector;
    this.dropSelector = dropSelector;
    this.permissions = permissions;
    this.callbacks = callbacks;
  }

  static get implementation(): typeof DragDrop {
    return DragDrop;
  }

  /** Handlers are assigned, not added, so a second binding on one element replaces the first. */
  bind(html: HTMLElement): this {
    const canDrag = this.can("dragstart", this.dragSelector);
    for (const source of this.dragSelector ? html.querySelectorAll<HTMLElement>(this.dragSelector) : []) {
      source.draggable = canDrag;
      source.ondragstart = canDrag ? (event) => this._handleDragStart(event) : null;
      source.ondragend = (event) => this.callback(event, "dragend");
    }

    const canDrop = this.can("drop", this.dropSelector);
    const selector = this.dropSelector;
    for (const target of !selector || html.matches(selector) ? [html] : html.querySelectorAll<HTMLElement>(selector)) {
      target.ondragover = canDrop ? (event) => this._handleDragOver(event) : null;
      target.ondrop = canDrop ? (event) => this._handleDrop(event) : null;
      target.ondragenter = canDrop ? (event) => this.callback(event, "dragenter") : null;
      target.ondragleave = canDrop ? (event) => this.callback(event, "dragleave") : null;
    }
    return this;
  }

  callback(event: DragEvent, action: string): void {
    this.callbacks[action]?.(event);
  }

  can(action: string, selector: string | null): boolean {
    return this.permissions[action]?.(selector) ?? true;
  }

  _handleDragStart(event: DragEvent): void {
    this.callback(event, "dragstart");
    if (event.dataTransfer?.items.length) event.stopPropagation();
  }

  _handleDragOver(event: DragEvent): void {
    event.preventDefault();
    this.callback(event, "dragover");
  }

  _handleDrop(event: DragEvent): void {
    event.preventDefault();
    this.callback(event, "drop");
  }
}

export function setDragData(event: DragEvent, data: object): void {
  event.dataTransfer?.setData("text/plain", JSON.stringify(data));
}

export interface DraggingSheet {
  element: HTMLElement;
  _canDragStart(selector: string | null): boolean;
  _canDragDrop(selector: string | null): boolean;
  _onDragStart(event: DragEvent): unknown;
  _onDragOver(event: DragEvent): unknown;
  _onDrop(event: DragEvent): unknown;
}

/** Drags start on the class `draggable`, and drops land anywhere on the sheet. */
export function bindSheetDragDrop(sheet: DraggingSheet): void {
  new DragDrop({
    dragSelector: ".draggable",
    permissions: { dragstart: sheet._canDragStart.bind(sheet), drop: sheet._canDragDrop.bind(sheet) },
    callbacks: {
      dragstart: sheet._onDragStart.bind(sheet),
      dragover: sheet._onDragOver.bind(sheet),
      drop: sheet._onDrop.bind(sheet),
    },
  }).bind(sheet.element);
}
