"""Times the plugin beside MeCab with scikit-learn, on any Pelican site or a generated one."""
