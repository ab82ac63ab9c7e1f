// WordPress's block editor, worked as its user would.

export const BLOCK = '[data-type="jelly-elements/toy"]';

export async function newPost({ page }) {
  await page.goto('/wp-admin/post-new.php');
  await page.getByRole('textbox', { name: 'Add title' }).fill('Something sweet');
  await page.keyboard.press('Enter');
}

export async function insert(page, search, title) {
  const toggle = page.getByRole('button', { name: 'Toggle block inserter' });
  await toggle.click();
  await page.getByRole('searchbox').fill(search);
  await page.getByRole('option', { name: title, exact: true }).click();
  await toggle.click();
  // In a window this narrow, the inserter has closed the sidebar.
  const settings = page.getByRole('button', { name: 'Settings', exact: true });
  if ((await settings.getAttribute('aria-pressed')) === 'false') await settings.click();
}

export const sidebarOf = (page) => page.getByRole('region', { name: 'Editor settings' });

export async function pressPublish(page) {
  await page.getByRole('button', { name: 'Publish', exact: true }).click();
  const panel = page.getByRole('region', { name: 'Editor publish' });
  await panel.getByRole('button', { name: 'Publish', exact: true }).click();
  return { link: await panel.getByRole('link', { name: 'View Post' }).getAttribute('href') };
}

/** Pastes text into a new block, and presses Publish. */
export async function publishInEditor(user, command, label, text) {
  const { page } = user;
  await newPost(user);
  await page.keyboard.type(`/${command}`);
  await page.getByRole('option', { name: command }).click();
  await page.getByRole('textbox', { name: label, exact: true }).fill(text);
  return pressPublish(page);
}

/** Opens a post again, and waits for its blocks. */
export async function reopen(page, { link }) {
  await page.goto(`/wp-admin/post.php?post=${new URL(link).searchParams.get('p')}&action=edit`);
  await page.locator('[data-block]').first().waitFor();
}
