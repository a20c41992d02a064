/** Our own versions of the two templates of Foundry's that systems name in their parts. */
export const CORE_TEMPLATES: Partial<Record<string, string>> = {
  "templates/generic/tab-navigation.hbs": `
    <nav class="sheet-tabs tabs">
      {{#each tabs}}
        <a class="{{cssClass}}" data-action="tab" data-group="{{group}}" data-tab="{{id}}">
          {{#if icon}}<i class="{{icon}}" inert></i>{{/if}}
          {{#if label}}<span>{{localize label}}</span>{{/if}}
        </a>
      {{/each}}
    </nav>`,
  "templates/generic/form-footer.hbs": `
    <footer class="form-footer">
      {{#each buttons}}
        <button type="{{ifThen type type "button"}}" class="{{cssClass}}" {{disabled disabled}}
          {{#if name}}name="{{name}}"{{/if}} {{#if action}}data-action="{{action}}"{{/if}}>
          {{#if icon}}<i class="{{icon}}" inert></i>{{/if}}
          <span>{{localize label}}</span>
        </button>
      {{/each}}
    </footer>`,
};
