<?php
// A must-use plug-in that keeps the test site and its readers from reaching for anything outside.

add_filter('pre_wp_mail', '__return_true');
add_filter('pre_http_request', fn() => new WP_Error('offline', 'The test site makes no requests.'));
add_filter('pre_option_show_avatars', '__return_zero');
add_filter('should_load_remote_block_patterns', '__return_false');
add_filter('wp_resource_hints', '__return_empty_array', PHP_INT_MAX);

// The emoji script loads its pictures from a CDN.
remove_action('wp_head', 'print_emoji_detection_script', 7);
add_action('admin_init', fn() => remove_action('admin_print_scripts', 'print_emoji_detection_script'));

// So does the editor's welcome guide.
add_filter('get_user_metadata', function ($value, $user, $key) {
	return $key === 'wp_persisted_preferences' ? [array_fill_keys(['core/edit-post', 'core/edit-site'], ['welcomeGuide' => false])] : $value;
}, 10, 3);

// Each refused look for updates would log a warning.
foreach (['core', 'plugins', 'themes'] as $kind) {
	remove_action('admin_init', "_maybe_update_$kind");
}
foreach (['load-plugins.php', 'load-update.php', 'load-themes.php', 'upgrader_process_complete'] as $hook) {
	foreach (['wp_version_check', 'wp_update_plugins', 'wp_update_themes'] as $check) remove_action($hook, $check);
}
