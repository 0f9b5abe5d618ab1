// On a narrow screen, TypeDoc's menu opens only to a pointer. This puts a real button in the place of its link.
const link = document.querySelector('#tsd-toolbar-menu-trigger');
const button = Object.assign(document.createElement('button'), { id: link.id, className: link.className });
const sidebar = document.querySelector('.col-sidebar');
button.append(...link.childNodes);
button.ariaLabel = link.ariaLabel;
button.ariaExpanded = 'false';
link.replaceWith(button);

const isOpen = () => button.ariaExpanded === 'true';

function setOpen(open) {
  button.ariaExpanded = String(open);
  document.documentElement.classList.toggle('has-menu', open);
  // The open menu covers the page, so Tab must not wander under it.
  document.querySelector('.col-content').inert = open;
  (open ? sidebar.querySelector('.site-menu a') : button).focus();
}

button.addEventListener('click', () => setOpen(!isOpen()));
document.addEventListener('keydown', ({ key }) => key === 'Escape' && isOpen() && setOpen(false));
document.addEventListener(
  'click',
  ({ target }) => isOpen() && target.closest('.overlay, .col-sidebar a') && setOpen(false),
);
matchMedia('(min-width: 770px)').addEventListener('change', () => isOpen() && setOpen(false));
