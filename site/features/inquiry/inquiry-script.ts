import type { AppError } from '../../../shared/errors.ts';
import { call } from '../../api/client.ts';

type Fields = Record<'name' | 'email' | 'message' | 'serviceId', string>;

function enliven(form: HTMLFormElement, button: HTMLButtonElement, problem: Element): void {
  const label = button.textContent;

  function showProblem({ message, field = '' }: AppError): void {
    const control = form.querySelector<HTMLElement>(`[name="${CSS.escape(field)}"]`);
    problem.textContent = message;
    (control ?? button).after(problem);
    control?.setAttribute('aria-invalid', 'true');
    control?.setAttribute('aria-describedby', problem.id);
    control?.focus();
  }

  function clearProblem(): void {
    problem.remove();
    const control = form.querySelector('[aria-invalid]');
    control?.removeAttribute('aria-invalid');
    control?.removeAttribute('aria-describedby');
  }

  function thank(): void {
    form.reset();
    form.hidden = true;
    document.getElementById('thanks')?.removeAttribute('hidden');
    document.querySelector<HTMLElement>('#thanks h2')?.focus();
  }

  form.addEventListener('submit', async (event) => {
    event.preventDefault();
    if (button.ariaDisabled) return;
    clearProblem();
    Object.assign(button, { ariaDisabled: 'true', textContent: 'Sending…' });
    const fields = Object.fromEntries(new FormData(form)) as Fields;
    const input = { ...fields, serviceId: fields.serviceId || undefined };
    await call('POST /api/inquiries', { input }).then(thank, showProblem);
    Object.assign(button, { ariaDisabled: null, textContent: label });
  });

  const wanted = new URLSearchParams(location.search).get('service');
  for (const option of form.querySelectorAll('option')) {
    if (option.value === wanted) option.selected = true;
  }
}

const form = document.querySelector<HTMLFormElement>('#inquiry');
const button = form?.querySelector('button');
const problem = document.querySelector<HTMLTemplateElement>('#problem')?.content.firstElementChild;
if (form && button && problem) enliven(form, button, problem);
